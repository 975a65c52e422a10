import { blob, box, resolutionFor, ring } from '../canvas.js';
import { contains } from '../maths.js';
import { bodiesOf } from '../units/bodies.js';
import { sizeOf } from '../units/roles.js';
import { Pose, SPRITE_BOX } from '../units/sprites.js';

/** @import { Entity } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Rect } from '../maths.js' */
/** @import { Armies } from '../units/armies.js' */
/** @import { Body } from '../units/bodies.js' */
/** @import { Sprites } from '../units/sprites.js' */

/**
 * How a unit carries itself. The server sends no facing, so it is read from steps and blows.
 * @typedef {{x: number, y: number, facesLeft: boolean, walkedCells: number, walksUntilMs: number, strikesUntilMs: number, frame: number, members: number}} Bearing
 */

const STRIKE_MS = 220;
const WALK_ON_MS = 120;
const STRIDE_CELLS = 0.45;
/** In cells. A crowd's jostling is less, and should not make units flicker. */
const LEAST_STEP = 0.12;
const LEAST_PIXELS_FOR_BADGES = 10;
/** With more bodies on the screen, units are plain tokens until a fifth have gone. The gap keeps the two from alternating. */
const MAX_FIGURES = 2500;
const GAIT = [Pose.LEFT_FOOT, Pose.STAND, Pose.RIGHT_FOOT, Pose.STAND];

/** Draws the units. */
export class Troops {
  /** Of the latest frame: how many different units were on the screen, their bodies, and how many times one was drawn. */
  counts = { entities: 0, bodies: 0, draws: 0 };
  /** @type {(unit: Entity, body: Body) => void} told of a squad's member that was on the last frame, and is gone */
  onFall = () => {};
  /** @type {WeakMap<Entity, Bearing>} */
  #bearings = new WeakMap();
  #frame = 0;
  #crowded = false;
  #armies;
  #sprites;
  #middleX;

  /**
   * @param {Armies} armies
   * @param {Sprites} sprites
   * @param {number} middleX units face the middle of the map until they move
   */
  constructor(armies, sprites, middleX) {
    this.#armies = armies;
    this.#sprites = sprites;
    this.#middleX = middleX;
  }

  /**
   * @param {Entity} unit
   * @param {number} towardsX
   * @param {number} nowMs
   */
  strike(unit, towardsX, nowMs) {
    const bearing = this.#bearingOf(unit);
    bearing.strikesUntilMs = nowMs + STRIKE_MS;
    if (towardsX !== unit.x) bearing.facesLeft = towardsX < unit.x;
  }

  /**
   * @param {Pen} pen set to draw in cells
   * @param {Rect} view
   * @param {readonly Entity[]} units in draw order
   * @param {{selection: {has: (id: number) => boolean}, bases: boolean, drawBehind: (y: number) => void}} setting
   *   with `bases` each stands on a disc of its team's colour; `drawBehind` draws what else stands behind a line
   * @param {number} nowMs
   * @returns {Entity[]} those that are drawn large enough to wear badges
   */
  draw(pen, view, units, { selection, bases, drawBehind }, nowMs) {
    this.#frame++;
    const onScreen = units.filter((unit) => contains(view, unit, 1 - SPRITE_BOX.top * sizeOf(unit.radius)));
    const scale = pen.getTransform().a;
    this.counts = { entities: 0, bodies: onScreen.reduce((sum, { members }) => sum + (members ?? 1), 0), draws: 0 };

    for (const { id, team, drawX, drawY, radius } of onScreen) {
      const size = sizeOf(radius);
      if (bases) blob(pen, this.#armies.liveryOf(team).main, drawX, drawY, 0.42 * size, 0.22 * size);
      if (selection.has(id)) ring(pen, '#f8f4d8', 0.06, drawX, drawY, 0.5 * size, 0.3 * size);
    }
    this.#crowded = this.counts.bodies > (this.#crowded ? 0.8 : 1) * MAX_FIGURES;
    for (const unit of onScreen) {
      const bearing = this.#bearingOf(unit);
      if (bearing.frame !== this.#frame) this.counts.entities++;
      const members = unit.members ?? 1;
      const membersBefore = bearing.frame === this.#frame - 1 ? bearing.members : 0;
      bearing.frame = this.#frame;
      bearing.members = members;
      advance(bearing, unit, nowMs);
      drawBehind(unit.drawY);
      for (const body of bodiesOf(unit.radius, this.#armies.kindOf(unit).squad)) {
        if (body.member >= members) {
          if (body.member < membersBefore) this.onFall(unit, body);
        } else if (this.#crowded) this.#drawToken(pen, unit, body);
        else this.#drawFigure(pen, unit, body, bearing, scale, nowMs);
      }
    }
    drawBehind(Infinity);
    return this.#crowded || scale < LEAST_PIXELS_FOR_BADGES * devicePixelRatio ? [] : onScreen;
  }

  /**
   * @param {Pen} pen
   * @param {Entity} unit
   * @param {Body} body
   */
  #drawToken(pen, { drawX, drawY, team }, { x, y, size }) {
    box(
      pen,
      this.#armies.liveryOf(team).main,
      drawX + x - 0.3 * size,
      drawY + y - 0.75 * size,
      0.6 * size,
      0.75 * size,
    );
    this.counts.draws++;
  }

  /**
   * @param {Pen} pen
   * @param {Entity} unit
   * @param {Body} body
   * @param {Bearing} bearing
   * @param {number} scale in device pixels a cell
   * @param {number} nowMs
   */
  #drawFigure(pen, unit, body, bearing, scale, nowMs) {
    const pose = poseOf(bearing, body.member, nowMs);
    const { size } = body;
    const pixels = resolutionFor(scale * size);
    const team = this.#armies.indexOf(unit.team);
    const sprite = this.#sprites.get(this.#armies.kindOf(unit), team, pose, bearing.facesLeft, pixels);
    const [x, y] = [unit.drawX + body.x + SPRITE_BOX.left * size, unit.drawY + body.y + SPRITE_BOX.top * size];
    pen.drawImage(sprite, x, y, (sprite.width * size) / pixels, (sprite.height * size) / pixels);
    this.counts.draws++;
  }

  /** @param {Entity} unit */
  #bearingOf(unit) {
    let bearing = this.#bearings.get(unit);
    if (!bearing) {
      const { drawX: x, drawY: y } = unit;
      bearing = {
        x,
        y,
        facesLeft: x > this.#middleX,
        walkedCells: 0,
        walksUntilMs: 0,
        strikesUntilMs: 0,
        frame: 0,
        members: 0,
      };
      this.#bearings.set(unit, bearing);
    }
    return bearing;
  }
}

/**
 * Follows the unit.
 * @param {Bearing} bearing
 * @param {Entity} unit
 * @param {number} nowMs
 */
function advance(bearing, { drawX, drawY }, nowMs) {
  const striking = nowMs < bearing.strikesUntilMs;
  const across = drawX - bearing.x;
  const step = Math.hypot(across, drawY - bearing.y);
  if (step >= LEAST_STEP) {
    if (!striking && Math.abs(across) > step / 4) bearing.facesLeft = across < 0;
    bearing.x = drawX;
    bearing.y = drawY;
    bearing.walkedCells += step;
    bearing.walksUntilMs = nowMs + WALK_ON_MS;
  }
}

/**
 * The members of a squad are out of step with one another.
 * @type {(bearing: Bearing, member: number, nowMs: number) => number}
 */
const poseOf = ({ strikesUntilMs, walksUntilMs, walkedCells }, member, nowMs) => {
  if (nowMs < strikesUntilMs) return Pose.STRIKE;
  return nowMs < walksUntilMs ? GAIT[(Math.floor(walkedCells / STRIDE_CELLS) + member) % GAIT.length] : Pose.STAND;
};
