import { byId } from '../dom.js';
import { clamp } from '../maths.js';

/** @import { Timeline } from './timeline.js' */

/** A hidden tab draws nothing, and should find the recording where it left it. */
const MAX_STEP_MS = 250;

/** Pause, speed and seek. */
export class Transport {
  #playing = true;
  #dragging = false;
  /** @type {number | null} A drag asks for many, and only the last of each animation frame is sought. */
  #wanted = null;
  /** @type {number | null} */
  #lastMs = null;
  #bar = /** @type {HTMLInputElement} */ (byId('seek'));
  #speed = /** @type {HTMLSelectElement} */ (byId('speed'));
  #timeline;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.#timeline = timeline;
    byId('transport').hidden = false;
    byId('play').onclick = () => this.#toggle();
    this.#bar.max = String(timeline.length);
    this.#bar.oninput = () => (this.#wanted = this.#bar.valueAsNumber);
    this.#bar.onpointerdown = () => (this.#dragging = true);
    this.#bar.onpointerup = this.#bar.onpointercancel = () => (this.#dragging = false);

    /** @type {Record<string, (() => void) | undefined>} */
    const shortcuts = {
      ' ': () => this.#toggle(),
      ',': () => this.#jump(-timeline.stride),
      '.': () => this.#jump(timeline.stride),
      '[': () => this.#changeSpeed(-1),
      ']': () => this.#changeSpeed(1),
    };
    addEventListener('keydown', (event) => {
      const shortcut = shortcuts[event.key];
      const pressesAControl = event.key === ' ' && event.target !== document.body && event.target !== this.#bar;
      if (!shortcut || pressesAControl || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      shortcut();
    });
  }

  /** @param {number} nowMs */
  update(nowMs) {
    const timeline = this.#timeline;
    const elapsedMs = Math.min(nowMs - (this.#lastMs ?? nowMs), MAX_STEP_MS);
    const wanted = this.#wanted;
    this.#lastMs = nowMs;
    this.#wanted = null;
    if (wanted !== null) timeline.seek(wanted);
    else if (this.#playing && !this.#dragging) timeline.advance(elapsedMs * Number(this.#speed.value));
    if (timeline.over && !this.#dragging) this.pause();

    this.#bar.valueAsNumber = timeline.position;
    const label = this.#playing ? 'Pause' : timeline.over ? 'Again' : 'Play';
    if (byId('play').textContent !== label) byId('play').textContent = label;
  }

  pause() {
    this.#playing = false;
  }

  #toggle() {
    this.#playing = !this.#playing;
    if (this.#timeline.over) this.#wanted = 0;
  }

  /** @param {number} distance */
  #jump(distance) {
    this.#wanted = clamp((this.#wanted ?? this.#timeline.position) + distance, 0, this.#timeline.length);
  }

  /** @param {number} steps */
  #changeSpeed(steps) {
    this.#speed.selectedIndex = clamp(this.#speed.selectedIndex + steps, 0, this.#speed.length - 1);
  }
}
