import { Decoder } from './decoder.js';
import { WarhostError } from './error.js';
import { Listeners } from './listeners.js';
import { Mirror } from './mirror.js';
import { messagesIn, readRecording } from './recording.js';

/** @import { Frame } from './frames.js' */
/** @import { ServerMessage } from './messages.js' */
/** @import { Shot } from './recording.js' */
/** @import { Replay } from './types.js' */
/** @typedef {Frame & {type: 'frame'}} FrameMessage */

/**
 * Opens a recording at its first picture. It needs no server, and simulates nothing.
 *
 * @param {ArrayBuffer | Uint8Array} file
 * @returns {Replay}
 */
export function openRecording(file) {
  return refusingFaults(() => new Projector(file instanceof Uint8Array ? file : new Uint8Array(file)));
}

/** Gives a recording's messages to a mirror, each on its tick. It has no clock: its user says what time it is. */
class Projector {
  tick = 0;

  #decoder = new Decoder();
  #listeners = new Listeners();
  #silent = false;
  #nextShot = 0;
  /** @type {{tick: number, message: ServerMessage}[]} What is left of the current shot, the next last. */
  #due = [];
  /** @type {Shot['briefing'] | null} */
  #briefing = null;
  #shots;
  #mirror;

  /** @param {Uint8Array} file */
  constructor(file) {
    const { shots, ended, problem } = readRecording(file);
    if (shots.length === 0) throw new WarhostError('bad-recording', problem ?? 'the recording was made without frames');
    const [welcome] = this.#decode(shots[0].briefing[0]);
    if (welcome.type !== 'welcome') throw new Error('it does not start with a welcome');
    this.#shots = shots;
    this.#mirror = new Mirror(welcome, 0, (type, notice) => this.#silent || this.#listeners.notify(type, notice));
    this.picture = this.#mirror.picture;
    this.frameTicks = [...new Set(shots.map(({ tick }) => tick))];
    this.outcome = ended;
    this.problem = problem;
    this.seek(0);
  }

  /** @type {Replay['on']} */
  on = (type, listener) => this.#listeners.add(type, listener);

  drawList() {
    const units = this.#mirror.drawListAt(this.tick);
    // A recording has a carried light's place on each frame, but not its way between them.
    for (const light of this.picture.lights.values()) {
      const bearer = light.source === null ? undefined : this.picture.entities.get(light.source);
      if (bearer) Object.assign(light, { drawX: bearer.drawX, drawY: bearer.drawY });
    }
    return units;
  }

  /** @param {number} tick */
  playTo(tick) {
    this.tick = Math.max(this.tick, this.#clamp(tick));
    refusingFaults(() => this.#catchUp());
  }

  /** @param {number} tick */
  seek(tick) {
    this.tick = this.#clamp(tick);
    this.#nextShot = this.#shots.findLastIndex((shot) => shot.isKeyframe && shot.tick <= this.tick);
    this.#silently(() =>
      refusingFaults(() => {
        this.#load(this.#shots[this.#nextShot++]);
        this.#catchUp();
      }),
    );
    this.#announcePicture();
  }

  /** @param {number} tick */
  #clamp(tick) {
    if (typeof tick !== 'number' || Number.isNaN(tick)) throw new TypeError(`a tick must be a number, not ${tick}`);
    return Math.min(Math.max(tick, this.frameTicks[0]), this.frameTicks[this.frameTicks.length - 1]);
  }

  #catchUp() {
    for (let next = this.#peek(); next && next.tick <= this.tick; next = this.#peek()) {
      this.#due.pop();
      this.#mirror.apply(next.message, 0);
    }
  }

  #peek() {
    while (this.#due.length === 0 && this.#nextShot < this.#shots.length) {
      const shot = this.#shots[this.#nextShot++];
      // A keyframe only repeats the picture, unless a restarted server made it.
      if (!shot.isKeyframe || shot.briefing !== this.#briefing) this.#load(shot);
    }
    return this.#due.at(-1);
  }

  /** @param {Shot} shot */
  #load({ tick, isKeyframe, messages, briefing }) {
    if (briefing !== this.#briefing) {
      this.#briefing = briefing;
      for (const message of briefing.flatMap((part) => this.#decode(part))) this.#mirror.apply(message, 0);
    }
    const decoded = this.#decode(messages);
    const frames = decoded.filter((message) => message.type === 'frame');
    joinEvents(frames.filter((frame) => frame.tick === tick));
    if (!isKeyframe && tick > this.tick && this.picture.welcome.pacing !== 'turns') this.#setOff(frames, tick);
    this.#due = decoded.map((message) => ({ tick: message.type === 'frame' ? message.tick : tick, message })).reverse();
  }

  /**
   * A recorded velocity is the mean since the frame before. So a unit that is given it now arrives where the coming frame
   * has it, and two frames a second look like walking.
   *
   * @param {FrameMessage[]} coming
   * @param {number} arrival their tick
   */
  #setOff(coming, arrival) {
    const { tick, entities } = this.picture;
    const update = coming
      .flatMap((frame) => frame.update ?? [])
      .flatMap(({ id, x, y, velocityX = 0, velocityY = 0 }) =>
        x === undefined || y === undefined || !entities.has(id)
          ? []
          : { id, x: x - velocityX * (arrival - tick), y: y - velocityY * (arrival - tick), velocityX, velocityY },
      );
    this.#silently(() => this.#mirror.apply({ type: 'frame', tick, update }, 0));
  }

  /** Tells listeners what a client tells them after a reconnect. */
  #announcePicture() {
    const { tick, props, cells, lights, turn, sky, objectives } = this.picture;
    const changed = [...props.values(), ...cells.values(), ...lights.values()];
    this.#listeners.notify('frame', { tick, reset: true, events: [], changed, left: [] });
    if (turn) this.#listeners.notify('turn', turn);
    if (sky) this.#listeners.notify('sky', sky);
    this.#listeners.notify('objectives', objectives);
  }

  /** @param {Uint8Array} footage */
  #decode(footage) {
    return Array.from(messagesIn(footage), (data) => this.#decoder.decode(data));
  }

  /** @param {() => void} action */
  #silently(action) {
    const was = this.#silent;
    this.#silent = true;
    try {
      action();
    } finally {
      this.#silent = was;
    }
  }
}

/**
 * A recording keeps a tick's events ahead of its changes. A listener expects them in one frame, as a server sends them.
 *
 * @param {FrameMessage[]} frames of one tick
 */
function joinEvents(frames) {
  const events = frames.flatMap((frame) => frame.events ?? []);
  for (const frame of frames) frame.events = frame === frames.at(-1) ? events : [];
}

/**
 * @template T
 * @param {() => T} read
 */
function refusingFaults(read) {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof WarhostError) throw cause;
    throw new WarhostError('bad-recording', `the recording cannot be read: ${cause}`, { cause });
  }
}
