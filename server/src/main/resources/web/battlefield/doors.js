// A door fills its cell while it is shut, and leaves only its sill while it is open.
import { cellAt } from '../maths.js';
import { INK, WOOD, patch, shape } from '../ink.js';

/** @import { Picture, Prop } from 'warhost-client' */
/** @import { Look } from './stamps.js' */

const BAND = '#3a3c44';
const THRESHOLD = '#00000040';

/** @type {(paint: (pen: CanvasRenderingContext2D, colour: string) => void) => Look} */
const look = (paint) => ({
  box: { x: -0.6, y: -1.2, width: 1.2, height: 1.8 },
  variants: 1,
  paint: (pen, _, colour = WOOD) => paint(pen, colour),
});

/** In a wall that runs across the screen, and in one that runs up it. */
const LOOKS = {
  across: {
    shut: look((pen, colour) => {
      shape(pen, colour, 'M-49 40V-62H49V40Z');
      patch(pen, '#ffffff40', 'M-49 -62H49V-46H-49Z');
      patch(pen, '#00000040', 'M-26 -46H-23V40H-26ZM-1 -46H2V40H-1ZM24 -46H27V40H24Z');
      patch(pen, BAND, 'M-49 -30H49V-20H-49ZM-49 14H49V24H-49Z');
    }),
    open: look((pen, colour) => {
      patch(pen, THRESHOLD, 'M-50 20H50V42H-50Z');
      patch(pen, colour, 'M-50 26H50V36H-50Z');
      patch(pen, INK, 'M-30 28H-20V34H-30ZM20 28H30V34H20Z');
    }),
  },
  upright: {
    shut: look((pen, colour) => {
      shape(pen, colour, 'M-24 46V-96H24V46Z');
      patch(pen, '#ffffff40', 'M-24 -96H24V2H-24Z');
      patch(pen, '#00000040', 'M-24 -72H24V-69H-24ZM-24 -48H24V-45H-24ZM-24 -24H24V-21H-24Z');
      patch(pen, BAND, 'M-5 -96H5V46H-5Z');
    }),
    open: look((pen, colour) => {
      patch(pen, THRESHOLD, 'M-11 -50H11V50H-11Z');
      patch(pen, colour, 'M-5 -50H5V50H-5Z');
      patch(pen, INK, 'M-3 -30H3V-20H-3ZM-3 20H3V30H-3Z');
    }),
  },
};

/**
 * The look of each door, by id. It lies along the walls and the other doors beside it.
 * @param {Prop[]} doors
 * @param {Pick<Picture, 'welcome' | 'terrain'>} picture
 * @returns {Map<number, Look>}
 */
export function doorLooks(doors, { welcome, terrain }) {
  const { width, grounds } = welcome.map;
  const doorways = new Set(doors.map(cellAt).map(({ x, y }) => y * width + x));
  /** @type {(x: number, y: number) => number} */
  const solid = (x, y) =>
    Number(x < 0 || x >= width || doorways.has(y * width + x) || !grounds[terrain[y * width + x]]?.walkable);
  return new Map(
    doors.map((door) => {
      const { x, y } = cellAt(door);
      const across = solid(x - 1, y) + solid(x + 1, y) >= solid(x, y - 1) + solid(x, y + 1);
      return [door.id, LOOKS[across ? 'across' : 'upright'][door.open ? 'open' : 'shut']];
    }),
  );
}
