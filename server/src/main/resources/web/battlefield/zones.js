import { box, label, outline } from '../canvas.js';

/** @import { Picture } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Rect } from '../maths.js' */
/** @import { Armies } from '../units/armies.js' */

const UNHELD = '#f4e8c0';

/** @type {(zone: {holder?: string}, armies: Armies) => string} */
export const colourOfZone = ({ holder }, armies) => (holder === undefined ? UNHELD : armies.liveryOf(holder).light);

/**
 * The zones to be held, each in its holder's colour, and the one in which the player deploys.
 * @param {Pen} pen set to draw in cells
 * @param {Picture} picture
 * @param {Armies} armies
 * @param {{pixel: number, named: boolean}} how `pixel` is the size of one in cells
 */
export function drawZones(pen, { objectives, turn }, armies, { pixel, named }) {
  /** @type {(zone: Rect, name: string, colour: string) => void} */
  const draw = (zone, name, colour) => {
    pen.save();
    pen.globalAlpha = 0.08;
    box(pen, colour, zone.x, zone.y, zone.width, zone.height);
    pen.globalAlpha = 1;
    pen.setLineDash([7 * pixel, 6 * pixel]);
    outline(pen, colour, 2 * pixel, zone);
    pen.restore();
    if (named) label(pen, colour, 12 * pixel, name, zone.x + zone.width / 2, zone.y - 5 * pixel);
  };
  for (const zone of objectives.flatMap(({ zones = [] }) => zones)) {
    draw(zone, `⚑ ${zone.name}`, colourOfZone(zone, armies));
  }
  if (turn?.zone) draw(turn.zone, 'Deploy here', '#8cd0ff');
}
