// What helps a player to choose an order: where a unit can go, by which way, and what an ability would strike.
import { TURN, box, label, line, outline, ring } from '../canvas.js';
import { cellAt, centreOf, distance, grown, squaresIn } from '../maths.js';
import { costOf } from '../play/advisor.js';
import { inTurns } from '../show.js';
import { sizeOf } from '../units/roles.js';
import { span } from '../wording.js';

/** @import { Ability, Entity, Hit, Picture, Preview } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Point } from '../maths.js' */
/** @import { Advice } from '../play/advisor.js' */
/** @import { Intent } from '../play/intent.js' */

/** @typedef {Advice & {aimed: {unit: Entity, ability: Ability} | null, cursor: Point | null}} Guides */
/** @typedef {{cells: Point[], colour: string}} Region */

const COLOURS = {
  move: '#58b4ff',
  harm: '#ffb060',
  blow: '#ff4a38',
  help: '#7ee08a',
  futile: '#aab2bc',
  path: '#fff4d0',
};
/** A longer range is drawn as a ring, and not cell by cell. */
const MAX_RANGE_IN_CELLS = 24;

/**
 * The tints, which lie on the ground so that the figures keep their colours.
 * @param {Pen} pen set to draw in cells
 * @param {Picture} picture
 * @param {Guides} guides
 * @param {number} pixel its size in cells
 */
export function drawTints(pen, picture, guides, pixel) {
  tint(pen, regionOf(picture, guides), '40', pixel);
  if (guides.intent?.ability && !guides.intent.refusal) {
    pen.fillStyle = `${aimColourOf(guides.intent.ability, guides.preview)}90`;
    pen.fill(shapeOf(guides.intent, guides.intent.ability));
  }
}

/**
 * The lines and figures, which are drawn after the dark so that they can be read at night.
 * @type {typeof drawTints}
 */
export const drawGuides = (pen, picture, guides, pixel) => {
  const { intent, path, preview, aimed, cursor } = guides;
  const region = regionOf(picture, guides);
  // A trace more, for where the dark has swallowed the tint.
  tint(pen, region, '24', pixel);
  drawBorder(pen, region, pixel);
  if (aimed && !isRangeInCells(picture, aimed.ability)) {
    for (const radius of [aimed.ability.minRange, aimed.ability.range]) {
      ring(pen, `${colourOf(aimed.ability)}c0`, 1.5 * pixel, aimed.unit.drawX, aimed.unit.drawY, radius);
    }
  }
  if (cursor && inTurns(picture)) outline(pen, '#ffffffe0', 2 * pixel, grown(cellAt(cursor), -pixel));
  if (path) drawArrow(pen, path, COLOURS.path);
  if (!intent?.ability || intent.refusal) return;

  Object.assign(pen, { strokeStyle: aimColourOf(intent.ability, preview), lineWidth: 2.5 * pixel });
  pen.stroke(shapeOf(intent, intent.ability));
  for (const hit of preview?.hits ?? []) drawHit(pen, picture, hit, isFutile(preview), pixel);
};

/** @param {Preview | undefined} preview */
const isFutile = (preview) => preview !== undefined && (!preview.ok || preview.obstacle !== undefined);

/** @type {(ability: Ability, preview: Preview | undefined) => string} */
const aimColourOf = (ability, preview) =>
  isFutile(preview) ? COLOURS.futile : ability.targets.includes('enemies') ? COLOURS.blow : COLOURS.help;

/** @param {Ability} ability */
const colourOf = ({ targets }) => (targets.includes('enemies') ? COLOURS.harm : COLOURS.help);

/** @type {(picture: Picture, ability: Ability) => boolean} */
const isRangeInCells = (picture, { range }) => inTurns(picture) && range <= MAX_RANGE_IN_CELLS;

/**
 * The cells in range of the ability being aimed, or else those that the unit can walk to.
 * @type {(picture: Picture, guides: Guides) => Region}
 */
const regionOf = (picture, { aimed, reach }) => {
  if (!aimed) {
    return { cells: reach ? squaresIn(reach, 1).filter((cell) => costOf(reach, cell) >= 0) : [], colour: COLOURS.move };
  }
  const { unit, ability } = aimed;
  const { width, height } = picture.welcome.map;
  const near = isRangeInCells(picture, ability) ? squaresIn(grown(cellAt(unit), ability.range), 1) : [];
  const cells = near.filter((cell) => {
    const gap = distance(centreOf(cellAt(cell)), unit);
    const onMap = cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    return onMap && gap >= ability.minRange && gap <= ability.range;
  });
  return { cells, colour: colourOf(ability) };
};

/** @type {(pen: Pen, region: Region, opacity: string, pixel: number) => void} */
const tint = (pen, { cells, colour }, opacity, pixel) => {
  for (const { x, y } of cells) box(pen, colour + opacity, x + pixel, y + pixel, 1 - 2 * pixel, 1 - 2 * pixel);
};

/** @type {(pen: Pen, region: Region, pixel: number) => void} */
const drawBorder = (pen, { cells, colour }, pixel) => {
  const inside = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const border = new Path2D();

  for (const { x, y } of cells) {
    for (const side of [0, 1]) {
      if (!inside.has(`${x + 2 * side - 1} ${y}`)) border.rect(x + side - pixel, y, 2 * pixel, 1);
      if (!inside.has(`${x} ${y + 2 * side - 1}`)) border.rect(x, y + side - pixel, 1, 2 * pixel);
    }
  }
  pen.fillStyle = colour;
  pen.fill(border);
};

/** @type {(pen: Pen, path: Point[], colour: string) => void} */
const drawArrow = (pen, path, colour) => {
  const [before, end] = path.slice(-2);
  if (!end) return;
  const heading = Math.atan2(end.y - before.y, end.x - before.x);
  const barb = (/** @type {number} */ turn) => [
    end.x - 0.28 * Math.cos(heading + turn),
    end.y - 0.28 * Math.sin(heading + turn),
  ];
  const start = { x: (path[0].x + path[1].x) / 2, y: (path[0].y + path[1].y) / 2 };
  for (const [ink, width] of /** @type {const} */ ([
    ['#14181cb0', 0.19],
    [colour, 0.1],
  ])) {
    line(pen, ink, width, ...[start, ...path.slice(1)].flatMap(({ x, y }) => [x, y]));
    line(pen, ink, width, ...barb(0.7), end.x, end.y, ...barb(-0.7));
  }
};

/** @type {(intent: Intent, ability: Ability) => Path2D} */
const shapeOf = ({ unit, place }, { shape, range, radius, width = 0, angle = 0 }) => {
  const area = new Path2D();
  const half = (TURN * angle) / 720;
  if (shape === 'circle') area.arc(distance(unit, place), 0, radius, 0, TURN);
  if (shape === 'line') area.rect(0, -width / 2, range, width);
  if (shape === 'cone') {
    area.moveTo(0, 0);
    area.arc(0, 0, range, -half, half);
    area.closePath();
  }
  const aimed = new Path2D();
  aimed.addPath(area, new DOMMatrix().translate(unit.x, unit.y).rotateFromVector(place.x - unit.x, place.y - unit.y));
  return aimed;
};

/** @type {(pen: Pen, picture: Picture, hit: Hit, futile: boolean, pixel: number) => void} */
const drawHit = (pen, { entities, props }, { id, damage, heal, pushTo }, futile, pixel) => {
  const unit = entities.get(id);
  const target = unit ?? props.get(id);
  if (!target) return;
  const [y, size] = unit ? [unit.drawY, sizeOf(unit.radius)] : [target.y, 1];
  const x = unit?.drawX ?? target.x;
  const colour = futile ? COLOURS.futile : damage.max > 0 || !heal ? COLOURS.blow : COLOURS.help;
  ring(pen, colour, 2.5 * pixel, x, y, 0.55 * size, 0.33 * size);
  if (pushTo) drawArrow(pen, [target, pushTo], colour);
  const text = damage.max > 0 ? span(damage) : heal ? `+${span(heal)}` : '';
  label(pen, futile ? COLOURS.futile : COLOURS.path, 12 * pixel, text, x, y - 0.4 * size);
};
