import { byId, element, refill } from '../dom.js';

/** @import { Point } from '../maths.js' */
/** @import { Line } from './tip-lines.js' */

const GAP_PIXELS = 30;
/** Of the screen. Beyond it the tip goes on the cursor's other side. */
const FLIP_SHARE = 0.62;

/**
 * @param {Line[]} lines
 * @param {Point} point on the screen
 * @param {{width: number, height: number}} screen
 */
export function showTip(lines, { x, y }, { width, height }) {
  const tip = byId('tip');
  refill('tip', lines, () => lines.map(({ text, style = '' }) => element('p', { className: style }, text)));
  tip.hidden = lines.length === 0;
  /** @type {(at: number, size: number) => string} */
  const beside = (at, size) =>
    at > FLIP_SHARE * size ? `calc(${Math.round(at) - GAP_PIXELS}px - 100%)` : `${Math.round(at) + GAP_PIXELS}px`;
  tip.style.translate = `${beside(x, width)} ${beside(y, height)}`;
}
