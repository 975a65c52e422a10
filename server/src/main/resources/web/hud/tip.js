import { byId, element, refill } from '../dom.js';

/** @import { Point } from '../maths.js' */
/** @import { Line } from './tip-lines.js' */

const GAP_PIXELS = 30;
/** About the height of the command bar. */
const BAR_PIXELS = 110;

/**
 * Shows the tip on the side of the cursor that is away from the selected unit, so that it hides neither that nor its
 * path. Where there is no room, it takes the other side.
 * @param {Line[]} lines
 * @param {Point} cursor on the screen, as is the unit
 * @param {Point} unit
 * @param {{width: number, height: number}} screen
 */
export function showTip(lines, cursor, unit, { width, height }) {
  const tip = byId('tip');
  refill('tip', lines, () => lines.map(({ text, style = '' }) => element('p', { className: style }, text)));
  tip.hidden = lines.length === 0;
  if (tip.hidden) return;
  /** @type {(axis: 'x' | 'y', size: number, least: number, most: number) => number} */
  const beside = (axis, size, least, most) => {
    const [before, after] = [cursor[axis] - GAP_PIXELS - size, cursor[axis] + GAP_PIXELS];
    const sides = unit[axis] > cursor[axis] + GAP_PIXELS ? [before, after] : [after, before];
    return Math.round(sides.find((start) => start >= least && start + size <= most) ?? Math.max(before, 0));
  };
  const [x, y] = [beside('x', tip.offsetWidth, 0, width), beside('y', tip.offsetHeight, 0, height - BAR_PIXELS)];
  tip.style.translate = `${x}px ${y}px`;
}
