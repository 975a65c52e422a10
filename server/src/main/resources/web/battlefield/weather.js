import { TURN, box } from '../canvas.js';
import { wantsCalm } from '../dom.js';
import { dice } from '../terrain/noise.js';

/** @import { Pen } from '../canvas.js' */
/** @typedef {(pen: Pen, width: number, height: number, seconds: number) => void} Fall */

const PIXELS_PER_DROP = { rain: 4000, storm: 2200, snow: 6000 };
const MAX_DROPS = 600;
const LIGHTNING_EVERY_SECONDS = 9;
const LIGHTNING_SECONDS = 0.35;

/** @type {(width: number, height: number, pixelsPerDrop: number) => number} */
const dropsIn = (width, height, pixelsPerDrop) => Math.min((width * height) / pixelsPerDrop, MAX_DROPS);

/** @type {(pixelsPerDrop: number, slant: number) => Fall} */
const rain = (pixelsPerDrop, slant) => (pen, width, height, seconds) => {
  Object.assign(pen, { strokeStyle: '#cfe0f480', lineWidth: 1, lineCap: 'butt' });
  for (let i = 0; i < dropsIn(width, height, pixelsPerDrop); i++) {
    // Each drop falls a short way, splashes, and starts again somewhere else.
    const life = seconds * (1.7 + dice(i, 0)) + dice(i, 1);
    const [x, y] = [width * dice(i, Math.floor(life), 2), height * dice(i, Math.floor(life), 3)];
    const above = 260 * (0.7 - (life % 1));
    pen.beginPath();
    if (above > 0) {
      pen.moveTo(x + slant * above, y - above);
      pen.lineTo(x + slant * (above + 18), y - above - 18);
    } else {
      pen.ellipse(x, y, -above / 14, -above / 30, 0, 0, TURN);
    }
    pen.stroke();
  }
};

/** @type {Fall} */
const lightning = (pen, width, height, seconds) => {
  const glare = 1 - (seconds % LIGHTNING_EVERY_SECONDS) / LIGHTNING_SECONDS;
  if (glare > 0) box(pen, `rgb(220 230 255 / ${0.3 * glare})`, 0, 0, width, height);
};

/** @type {Fall} */
const snow = (pen, width, height, seconds) => {
  for (let i = 0; i < dropsIn(width, height, PIXELS_PER_DROP.snow); i++) {
    const size = 1.5 + 2 * dice(i, 0);
    const x = width * dice(i, 1) + 14 * Math.sin(seconds + i);
    box(pen, '#ffffffd0', x, (height * dice(i, 2) + 22 * size * seconds) % height, size, size);
  }
};

/** @type {Fall} */
const fog = (pen, width, height) => box(pen, '#c4ccd448', 0, 0, width, height);

/** @type {Map<string, Fall[]>} */
const FALLS = new Map(
  Object.entries({
    rain: [rain(PIXELS_PER_DROP.rain, 0.15)],
    storm: [rain(PIXELS_PER_DROP.storm, 0.55), lightning],
    snow: [snow],
    fog: [fog],
  }),
);

/**
 * Draws the weather over the whole screen. For someone who has asked for less motion, it stands still.
 * @param {Pen} pen
 * @param {string} look
 * @param {number} nowMs
 */
export function drawWeather(pen, look, nowMs) {
  const [width, height] = [pen.canvas.width / devicePixelRatio, pen.canvas.height / devicePixelRatio];
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  for (const fall of FALLS.get(look) ?? []) fall(pen, width, height, wantsCalm() ? 1 : nowMs / 1000);
  pen.restore();
}
