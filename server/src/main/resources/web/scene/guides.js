// What helps a player to choose an order: where a unit can go, by which way, and what an ability would strike.
import { TURN, blob, label, line, outline, ring } from '../canvas.js';
import { cellAt, centreOf, distance, grown, squaresIn } from '../maths.js';
import { costOf } from '../play/advisor.js';
import { inTurns } from '../show.js';
import { sizeOf } from '../units/roles.js';
import { span } from '../wording.js';

/** @import { Ability, Entity, Hit, Picture } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Point } from '../maths.js' */
/** @import { Advice } from '../play/advisor.js' */
/** @import { Intent } from '../play/intent.js' */

/** @typedef {Advice & {aimed: {unit: Entity, ability: Ability} | null, cursor: Point | null}} Guides */

const COLOURS = { move: '#58b4ff', harm: '#ff8a4a', help: '#7ee08a', futile: '#aab2bc', path: '#fff4d0' };
/** A longer range is drawn as a ring, and not cell by cell. */
const MAX_RANGE_IN_CELLS = 24;

/**
 * @param {Pen} pen set to draw in cells
 * @param {Picture} picture
 * @param {Guides} guides
 * @param {number} pixel its size in cells
 */
export function drawGuides(pen, picture, { intent, reach, path, preview, aimed, cursor }, pixel) {
  if (aimed) drawRange(pen, picture, aimed, pixel);
  else if (reach) {
    drawRegion(
      pen,
      squaresIn(reach, 1).filter((cell) => costOf(reach, cell) >= 0),
      COLOURS.move,
      pixel,
    );
  }
  if (cursor && inTurns(picture)) outline(pen, '#ffffffe0', 2 * pixel, grown(cellAt(cursor), -pixel));
  if (path) drawArrow(pen, path, COLOURS.path);
  if (!intent?.ability || intent.refusal) return;

  const futile = preview !== undefined && (!preview.ok || preview.obstacle !== undefined);
  drawShape(pen, intent, intent.ability, futile ? COLOURS.futile : colourOf(intent.ability), pixel);
  for (const hit of preview?.hits ?? []) drawHit(pen, picture, hit, futile, pixel);
}

/** @param {Ability} ability */
const colourOf = ({ targets }) => (targets.includes('enemies') ? COLOURS.harm : COLOURS.help);

/** @type {(pen: Pen, picture: Picture, aimed: {unit: Entity, ability: Ability}, pixel: number) => void} */
const drawRange = (pen, picture, { unit, ability }, pixel) => {
  const { range, minRange } = ability;
  if (!inTurns(picture) || range > MAX_RANGE_IN_CELLS) {
    for (const radius of [minRange, range]) {
      ring(pen, `${colourOf(ability)}c0`, 1.5 * pixel, unit.drawX, unit.drawY, radius);
    }
    return;
  }
  const { width, height } = picture.welcome.map;
  const cells = squaresIn(grown(cellAt(unit), range), 1).filter((cell) => {
    const gap = distance(centreOf(cellAt(cell)), unit);
    return gap >= minRange && gap <= range && cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
  });
  drawRegion(pen, cells, colourOf(ability), pixel);
};

/**
 * Tinted cells with a line around them all.
 * @type {(pen: Pen, cells: Point[], colour: string, pixel: number) => void}
 */
const drawRegion = (pen, cells, colour, pixel) => {
  const inside = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const border = new Path2D();
  pen.fillStyle = `${colour}48`;
  for (const { x, y } of cells) {
    pen.fillRect(x + pixel, y + pixel, 1 - 2 * pixel, 1 - 2 * pixel);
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

/** @type {(pen: Pen, intent: Intent, ability: Ability, colour: string, pixel: number) => void} */
const drawShape = (pen, { unit, place }, { shape, range, radius, width = 0, angle = 0 }, colour, pixel) => {
  const area = new Path2D();
  const half = (TURN * angle) / 720;
  if (shape === 'circle') area.arc(distance(unit, place), 0, radius, 0, TURN);
  if (shape === 'line') area.rect(0, -width / 2, range, width);
  if (shape === 'cone') {
    area.moveTo(0, 0);
    area.arc(0, 0, range, -half, half);
    area.closePath();
  }
  pen.save();
  pen.translate(unit.x, unit.y);
  pen.rotate(Math.atan2(place.y - unit.y, place.x - unit.x));
  Object.assign(pen, { fillStyle: `${colour}50`, strokeStyle: colour, lineWidth: 2 * pixel });
  pen.fill(area);
  pen.stroke(area);
  pen.restore();
};

/** @type {(pen: Pen, picture: Picture, hit: Hit, futile: boolean, pixel: number) => void} */
const drawHit = (pen, { entities, props }, { id, damage, heal, pushTo }, futile, pixel) => {
  const unit = entities.get(id);
  const target = unit ?? props.get(id);
  if (!target) return;
  const [y, size] = unit ? [unit.drawY, sizeOf(unit.radius)] : [target.y, 1];
  const x = unit?.drawX ?? target.x;
  const colour = futile ? COLOURS.futile : damage.max > 0 || !heal ? COLOURS.harm : COLOURS.help;
  blob(pen, `${colour}40`, x, y, 0.55 * size, 0.33 * size);
  ring(pen, colour, 2.5 * pixel, x, y, 0.55 * size, 0.33 * size);
  if (pushTo) drawArrow(pen, [target, pushTo], colour);
  const text = damage.max > 0 ? span(damage) : heal ? `+${span(heal)}` : '';
  label(pen, futile ? COLOURS.futile : COLOURS.path, 14 * pixel, text, x, y - 1.3 * size - 6 * pixel);
};
