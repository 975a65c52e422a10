// The cull overlay. Every rectangle comes from what the server reported: its culling is not worked out again.
import { reachOf } from '../battlefield/light-plan.js';
import { boundsOf } from '../battlefield/scenery.js';
import { box, line, outline } from '../canvas.js';
import { element, refill } from '../dom.js';
import { tenths } from '../hud/phrases.js';
import { cellAt, grown } from '../maths.js';
import { kindOf } from '../show.js';
import { whole } from '../wording.js';

/** @import { Picture, View } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Rect } from '../maths.js' */

const CHUNK_COLOUR = '#5ee0ff';
const LAYERS = /** @type {const} */ ([
  { part: 'camera', label: 'Camera', colour: '#ffffff' },
  { part: 'padded', label: 'With padding', colour: '#ffd84a' },
  { part: 'chunks', label: 'Chunks sent', colour: CHUNK_COLOUR },
]);

/** @type {(picture: Picture, baked: boolean) => Rect[]} */
const reaches = ({ lights, lightKinds }, baked) =>
  [...lights.values()]
    .filter((light) => light.baked === baked)
    .map((light) => reachOf(light, kindOf(light, lightKinds)));

/** @type {{label: string, colour: string, rectsOf: (picture: Picture) => Rect[]}[]} */
const TYPES = [
  { label: 'Cell effects', colour: '#ff8a7a', rectsOf: ({ cells }) => [...cells.values()].map(cellAt) },
  {
    label: 'Props’ bounds',
    colour: '#7ee06a',
    rectsOf: ({ props, propKinds }) => [...props.values()].map((prop) => boundsOf(prop, kindOf(prop, propKinds))),
  },
  {
    label: 'Props’ padding',
    colour: '#e8ffc0',
    rectsOf: ({ props, propKinds }) =>
      [...props.values()]
        .filter(({ padding }) => padding > 0)
        .map((prop) => grown(boundsOf(prop, kindOf(prop, propKinds)), prop.padding)),
  },
  { label: 'Baked lights', colour: '#ffa040', rectsOf: (picture) => reaches(picture, true) },
  { label: 'Dynamic lights', colour: '#e890ff', rectsOf: (picture) => reaches(picture, false) },
];

/**
 * @param {Pen} pen set to draw in cells
 * @param {View} view
 * @param {number} pixel its size in cells
 */
export function drawCulling(pen, view, pixel) {
  const { x, y, width, height } = view.chunks;
  box(pen, `${CHUNK_COLOUR}18`, x, y, width, height);
  for (let at = x + view.chunkSize; at < x + width; at += view.chunkSize) {
    line(pen, `${CHUNK_COLOUR}90`, pixel, at, y, at, y + height);
  }
  for (let at = y + view.chunkSize; at < y + height; at += view.chunkSize) {
    line(pen, `${CHUNK_COLOUR}90`, pixel, x, at, x + width, at);
  }
  for (const { part, colour } of LAYERS) outline(pen, colour, 2 * pixel, view[part]);
}

/**
 * What each prop, cell effect and light is culled by.
 * @param {Pen} pen set to draw in cells
 * @param {Picture} picture
 * @param {number} pixel its size in cells
 */
export function drawExtents(pen, picture, pixel) {
  for (const { colour, rectsOf } of TYPES) {
    for (const rect of rectsOf(picture)) outline(pen, `${colour}b0`, pixel, rect);
  }
}

/** @param {Picture} picture */
export function showCullLegend(picture) {
  const { view } = picture;
  if (!view) return;
  const rectangles = LAYERS.map(({ part, label, colour }) => {
    const { x, y, width, height } = view[part];
    const size = `${tenths(width)} × ${tenths(height)}`;
    const text =
      part === 'chunks'
        ? `${width / view.chunkSize} × ${height / view.chunkSize} chunks (${size} cells)`
        : `${size} cells at ${tenths(x)}, ${tenths(y)}`;
    return { label, colour, text };
  });
  const counts = TYPES.map(({ label, colour, rectsOf }) => ({ label, colour, text: whole(rectsOf(picture).length) }));
  const rows = [...rectangles, ...counts.filter(({ text }) => text !== '0')];
  refill('cull-legend', rows, () =>
    rows.flatMap(({ label, colour, text }) => {
      const term = element('dt', {}, label);
      term.style.setProperty('--swatch', colour);
      return [term, element('dd', {}, text)];
    }),
  );
}
