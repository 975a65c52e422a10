// Short animations, in cells. Each is a function of how far along it is, from 0 to 1.
import { TURN, blob, label, line, ring } from '../canvas.js';
import { mix } from '../maths.js';

/** @import { Pen } from '../canvas.js' */
/** @import { Point } from '../maths.js' */
/** @typedef {{durationMs: number, paint: (pen: Pen, progress: number) => void}} Effect */

/** For each layer. A larger fight shows only some of its blows. */
export const MAX_EFFECTS = 300;
/** How far above its feet a unit shoots from and is struck. */
const CHEST = 0.48;

/** The effects of one layer that are still playing. */
export class Effects {
  /** @type {(Effect & {startMs: number})[]} */
  #playing = [];

  /**
   * @param {Effect} effect
   * @param {number} startMs
   */
  add(effect, startMs) {
    if (this.#playing.length < MAX_EFFECTS) this.#playing.push({ ...effect, startMs });
  }

  /**
   * @param {Pen} pen
   * @param {number} nowMs
   */
  draw(pen, nowMs) {
    this.#playing = this.#playing.filter(({ startMs, durationMs }) => nowMs < startMs + durationMs);
    for (const { startMs, durationMs, paint } of this.#playing) {
      if (nowMs < startMs) continue;
      pen.globalAlpha = 1;
      paint(pen, (nowMs - startMs) / durationMs);
    }
    pen.globalAlpha = 1;
  }
}

/** @type {(from: Point, to: Point, loft: number, progress: number) => Point} */
const inFlight = (from, to, loft, progress) => ({
  x: mix(from.x, to.x, progress),
  y: mix(from.y, to.y, progress) - CHEST - 4 * loft * progress * (1 - progress),
});

/** @type {(from: Point, to: Point) => Effect} */
export const arrow = (from, to) => ({
  durationMs: 260,
  paint(pen, progress) {
    const cells = Math.max(Math.hypot(to.x - from.x, to.y - from.y), 1);
    const [tip, tail, wake] = [0, 0.6, 1.6].map((back) =>
      inFlight(from, to, cells / 10, Math.max(progress - back / cells, 0)),
    );
    line(pen, '#ffffff50', 0.06, wake.x, wake.y, tail.x, tail.y);
    line(pen, '#fff4d0', 0.07, tail.x, tail.y, tip.x, tip.y);
    blob(pen, '#2c2a32', tip.x, tip.y, 0.06);
  },
});

/** @type {(from: Point, to: Point) => Effect} */
export const fireball = (from, to) => ({
  durationMs: 320,
  paint(pen, progress) {
    for (let back = 4; back >= 0; back--) {
      const { x, y } = inFlight(from, to, 2.5, Math.max(progress - 0.03 * back, 0));
      blob(pen, back === 0 ? '#ffe9a0' : '#ff8a30a0', x, y, 0.26 - 0.04 * back);
    }
  },
});

/** @type {(at: Point, radius: number) => Effect} */
export const blast = ({ x, y }, radius) => ({
  durationMs: 550,
  paint(pen, progress) {
    const reach = radius * (1 - (1 - progress) ** 3);
    pen.globalAlpha = 1 - progress;
    blob(pen, '#ff9a3c90', x, y, reach);
    blob(pen, '#fff0b0', x, y, reach * 0.6 * (1 - progress));
    ring(pen, '#fff0c8', 0.12, x, y, reach);
  },
});

/**
 * A line or a cone, which runs out from its user.
 * @type {(from: Point, to: Point, ability: {range: number, width?: number, angle?: number}) => Effect}
 */
export const wave = (from, to, { range, width, angle = 0 }) => ({
  durationMs: 420,
  paint(pen, progress) {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const reach = range * (1 - (1 - progress) ** 3);
    const half = width === undefined ? (TURN * angle) / 720 : 0;
    Object.assign(pen, {
      globalAlpha: 1 - progress,
      fillStyle: '#ffd890b0',
      strokeStyle: '#fff0c8',
      lineWidth: width ?? 0.1,
    });
    pen.beginPath();
    pen.moveTo(from.x, from.y - CHEST / 2);
    pen.arc(from.x, from.y - CHEST / 2, reach, heading - half, heading + half);
    pen.closePath();
    pen.fill();
    pen.stroke();
  },
});

/**
 * Motes that rise around a unit.
 * @type {(at: Point, colour: string) => Effect}
 */
export const shimmer = ({ x, y }, colour) => ({
  durationMs: 700,
  paint(pen, progress) {
    pen.globalAlpha = 1 - progress * progress;
    ring(pen, colour, 0.06, x, y, 0.3 + 0.3 * progress, 0.18 + 0.18 * progress);
    for (let mote = 0; mote < 7; mote++) {
      blob(pen, colour, x + 0.4 * Math.cos(2.4 * mote), y - progress * (0.5 + 0.12 * mote), 0.06);
    }
  },
});

/** @type {(from: Point, to: Point) => Effect} */
export const slash = (from, to) => ({
  durationMs: 200,
  paint(pen, progress) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x) + 1.2 * (progress - 0.5);
    pen.globalAlpha = 1 - progress;
    pen.strokeStyle = '#ffffff';
    pen.lineWidth = 0.09;
    pen.beginPath();
    pen.arc(from.x, from.y - CHEST, 0.85, angle - 0.5, angle + 0.5);
    pen.stroke();
  },
});

/** @type {(at: Point) => Effect} */
export const sparks = ({ x, y }) => {
  const twist = Math.random() * TURN;
  return {
    durationMs: 240,
    paint(pen, progress) {
      pen.globalAlpha = 1 - progress * progress;
      const [inner, outer] = [0.4 * progress, 0.2 + 0.35 * progress];
      for (let ray = 0; ray < 5; ray++) {
        const [across, down] = [Math.cos(twist + (ray * TURN) / 5), Math.sin(twist + (ray * TURN) / 5)];
        line(
          pen,
          '#ffe68a',
          0.06,
          x + inner * across,
          y - CHEST + inner * down,
          x + outer * across,
          y - CHEST + outer * down,
        );
      }
    },
  };
};

/** @type {(at: Point, text: string, colour: string, riseCells: number) => Effect} */
export const caption = ({ x, y }, text, colour, riseCells) => ({
  durationMs: 900,
  paint(pen, progress) {
    pen.globalAlpha = Math.min(3 * (1 - progress), 1);
    label(pen, colour, 0.4, text, x, y - riseCells * progress);
  },
});

/**
 * A unit topples backwards, lies a while and fades.
 * @type {(at: Point, sprite: HTMLCanvasElement, frame: {left: number, top: number, width: number, height: number}, size: number) => Effect}
 */
export const fall = ({ x, y }, sprite, { left, top, width, height }, size) => ({
  durationMs: 6000,
  paint(pen, progress) {
    const fallen = Math.min(progress * 20, 1);
    pen.save();
    pen.translate(x, y);
    pen.scale(size, size * mix(1, 0.7, fallen));
    pen.rotate((-fallen * TURN) / 4);
    pen.globalAlpha = mix(1, 0.5, fallen) * Math.min(3 * (1 - progress), 1);
    pen.drawImage(sprite, left, top, width, height);
    pen.restore();
  },
});

/** @type {(at: Point, colour: string, radius: number) => Effect} */
export const ping = ({ x, y }, colour, radius) => ({
  durationMs: 600,
  paint(pen, progress) {
    pen.globalAlpha = 1 - progress * progress;
    ring(pen, colour, radius / 7, x, y, radius * (1 - 0.8 * progress));
  },
});

/**
 * A player's mark on the map.
 * @type {(at: Point, colour: string, radius: number, text: string) => Effect}
 */
export const beacon = ({ x, y }, colour, radius, text) => ({
  durationMs: 4000,
  paint(pen, progress) {
    const pulse = (5 * progress) % 1;
    pen.globalAlpha = Math.min(5 * (1 - progress), 1);
    blob(pen, colour, x, y, radius / 6);
    label(pen, colour, radius / 2.5, text, x, y - radius / 2);
    pen.globalAlpha *= 1 - pulse;
    ring(pen, colour, radius / 8, x, y, radius * pulse);
  },
});
