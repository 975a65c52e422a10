// What is worn over a unit's figure. It is drawn after the dark, so that it can be read at night.
import { blob, box, label } from '../canvas.js';
import { GOLD, INK, shape } from '../ink.js';
import { inTurns } from '../show.js';
import { mayAct } from '../turns/readiness.js';
import { sizeOf } from '../units/roles.js';

/** @import { Entity, Picture } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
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
    const bar = { x: unit.drawX - 0.36 * size, y: unit.drawY - 1.3 * size, width: 0.72 * size };
    if (unit.health < unit.maxHealth || (turns && unit.maxHealth > 0)) drawHealth(pen, bar, unit);
    if (unit.statuses.length > 0) drawStatuses(pen, bar, unit, picture);
    if (unit.ref !== null && leaders.has(unit.ref)) drawCrown(pen, bar.x - 0.2, bar.y + 0.14);
    if (turns && armies.isMine(unit) && mayAct(picture, unit)) drawPoints(pen, unit);
    if (armies.kindOf(unit).carries > 0) drawLoad(pen, unit, picture, armies);
  }
}

/** @typedef {{x: number, y: number, width: number}} Bar */

/** @type {(pen: Pen, bar: Bar, unit: Entity) => void} */
const drawHealth = (pen, { x, y, width }, { health, maxHealth }) => {
  const share = health / maxHealth;
  box(pen, '#14181cd0', x - 0.035, y - 0.035, width + 0.07, 0.17);
  box(pen, share > 0.6 ? '#7ee06a' : share > 0.3 ? GOLD : '#ff6a4a', x, y, width * share, 0.1);
};

/** @type {(pen: Pen, bar: Bar, unit: Entity, picture: Picture) => void} */
const drawStatuses = (pen, bar, { statuses }, { statusKinds }) =>
  statuses.slice(0, MAX_STATUSES).forEach(({ name }, i) => {
    const [x, y] = [bar.x + bar.width + 0.14, bar.y + 0.3 + 0.28 * i];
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
 * @type {(pen: Pen, unit: Entity) => void}
 */
const drawPoints = (pen, { drawX, drawY, actions, moves }) => {
  const pips = Array(Math.min(actions ?? 0, MAX_PIPS))
    .fill(GOLD)
    .concat((moves ?? 0) >= 1 ? '#58b4ff' : []);
  pips.forEach((colour, i) => {
    const x = drawX + 0.2 * (i - (pips.length - 1) / 2);
    blob(pen, INK, x, drawY + 0.14, 0.105);
    blob(pen, colour, x, drawY + 0.14, 0.075);
  });
};

/** @type {(pen: Pen, carrier: Entity, picture: Picture, armies: Armies) => void} */
const drawLoad = (pen, carrier, { entities }, armies) => {
  const count = [...entities.values()].filter(({ inside }) => inside === carrier.id).length;
  if (count > 0) {
    label(pen, '#ffffff', 0.32, `${count}/${armies.kindOf(carrier).carries}`, carrier.drawX, carrier.drawY - 0.45);
  }
};
