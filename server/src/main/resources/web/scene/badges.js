// What is worn over a unit's figure. It is drawn after the dark, so that it can be read at night.
import { blob, box, label } from '../canvas.js';
import { GOLD, INK, shape } from '../ink.js';
import { inTurns } from '../show.js';
import { actionsOf, mayAct } from '../turns/readiness.js';
import { sizeOf } from '../units/roles.js';

/** @import { Entity, Picture } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Point } from '../maths.js' */
/** @import { Armies } from '../units/armies.js' */

const MAX_PIPS = 4;
const MAX_STATUSES = 4;

/**
 * @param {Pen} pen set to draw in cells
 * @param {readonly Entity[]} units those on the screen
 * @param {Picture} picture
 * @param {Armies} armies
 */
export function drawBadges(pen, units, picture, armies) {
  const turns = inTurns(picture);
  const leaders = new Set(picture.objectives.map(({ ref }) => ref));
  for (const unit of units) {
    const size = sizeOf(unit.radius);
    // On a grid, a bar over the head would lie on the unit in the next cell.
    const bar = { x: unit.drawX - 0.36 * size, y: unit.drawY + (turns ? 0.06 : -1.3 * size), width: 0.72 * size };
    const shoulders = { x: unit.drawX, y: unit.drawY - 0.75 * size };
    if (unit.health < unit.maxHealth || (turns && unit.maxHealth > 0)) {
      drawHealth(pen, bar, unit, turns && armies.liveryOf(unit.team).main);
    }
    if (unit.statuses.length > 0) drawStatuses(pen, { ...shoulders, x: bar.x + bar.width + 0.06 }, unit, picture);
    if (unit.ref !== null && leaders.has(unit.ref)) drawCrown(pen, shoulders.x, shoulders.y - 0.3 * size);
    if (turns && armies.isMine(unit) && mayAct(picture, unit)) {
      drawPoints(pen, { ...shoulders, x: bar.x - 0.06 }, unit, picture);
    }
    if (armies.kindOf(unit).carries > 0) drawLoad(pen, unit, picture, armies);
  }
}

/** @typedef {{x: number, y: number, width: number}} Bar */

/**
 * A frame in the team's colour tells the sides apart where the dark has dulled the figures.
 * @type {(pen: Pen, bar: Bar, unit: Entity, frame: string | false) => void}
 */
const drawHealth = (pen, { x, y, width }, { health, maxHealth }, frame) => {
  if (frame) box(pen, frame, x - 0.085, y - 0.07, width + 0.17, 0.24);
  const share = health / maxHealth;
  box(pen, '#14181cd0', x - 0.035, y - 0.035, width + 0.07, 0.17);
  box(pen, share > 0.6 ? '#7ee06a' : share > 0.3 ? GOLD : '#ff6a4a', x, y, width * share, 0.1);
};

/** @type {(pen: Pen, first: Point, unit: Entity, picture: Picture) => void} */
const drawStatuses = (pen, first, { statuses }, { statusKinds }) =>
  statuses.slice(0, MAX_STATUSES).forEach(({ name }, i) => {
    const [x, y] = [first.x, first.y + 0.24 * i];
    blob(pen, INK, x, y, 0.15);
    blob(pen, statusKinds.get(name)?.harmful ? '#c8407c' : '#2c9c78', x, y, 0.125);
    label(pen, '#ffffff', 0.19, [...name][0].toUpperCase(), x, y + 0.07);
  });

/** @type {(pen: Pen, x: number, y: number) => void} */
const drawCrown = (pen, x, y) => {
  pen.save();
  pen.translate(x, y);
  pen.scale(0.01, 0.01);
  shape(pen, GOLD, 'M-11 0L-14 -20L-6 -12L0 -23L6 -12L14 -20L11 0Z');
  pen.restore();
};

/**
 * A gold pip for each action, and a blue one while it can still walk.
 * @type {(pen: Pen, first: Point, unit: Entity, picture: Picture) => void}
 */
const drawPoints = (pen, { x, y }, unit, picture) => {
  const pips = Array(Math.min(actionsOf(picture, unit), MAX_PIPS))
    .fill(GOLD)
    .concat((unit.moves ?? 0) >= 1 ? '#58b4ff' : []);
  pips.forEach((colour, i) => {
    blob(pen, INK, x, y + 0.19 * i, 0.105);
    blob(pen, colour, x, y + 0.19 * i, 0.075);
  });
};

/** @type {(pen: Pen, carrier: Entity, picture: Picture, armies: Armies) => void} */
const drawLoad = (pen, carrier, { entities }, armies) => {
  const count = [...entities.values()].filter(({ inside }) => inside === carrier.id).length;
  if (count > 0) {
    label(pen, '#ffffff', 0.32, `${count}/${armies.kindOf(carrier).carries}`, carrier.drawX, carrier.drawY - 0.45);
  }
};
