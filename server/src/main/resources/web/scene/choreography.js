import { contains } from '../maths.js';
import { FOOTING, inTurns } from '../show.js';
import { bodiesOf } from '../units/bodies.js';
import { MELEE_CELLS } from '../units/roles.js';
import { Pose, SPRITE_BOX } from '../units/sprites.js';
import { arrow, blast, caption, fall, fireball, shimmer, slash, sparks, wave } from './effects.js';

/** @import { BattleEvent, Entity } from 'warhost-client' */
/** @import { Point } from '../maths.js' */
/** @import { Show } from '../show.js' */
/** @import { Body } from '../units/bodies.js' */
/** @import { Scene } from './scene.js' */

const LEAST_PIXELS_FOR_CAPTIONS = 22;
/** Any closer together, the captions over one unit could not be read. A playback spaces them itself. */
const CAPTION_GAP_MS = 400;
const FALLEN_PIXELS_PER_CELL = 64;
/** In real time the server lands a blow at once. Its mark waits a little, for the shot to be seen to arrive. */
const IMPACT_MS = 150;
const COLOURS = { harm: '#fff4d0', miss: '#b8c8d8', help: '#9cf0a4', curse: '#ff9cc8', magic: '#c8b0ff' };

/**
 * Turns the battle's events into poses and effects.
 * @param {Show} show
 * @param {Scene} scene
 */
export function choreograph(show, scene) {
  const { camera, armies, air } = scene;
  const { entities, statusKinds } = show.picture;
  const turns = inTurns(show.picture);
  const impactMs = turns ? 0 : IMPACT_MS;
  const worthShowing = (/** @type {Point} */ at) => !document.hidden && !camera.far && contains(camera.view, at, 8);
  const feetAt = (/** @type {Point} */ { x, y }) => ({ x, y: turns ? y + FOOTING : y });

  /** @type {(event: BattleEvent & {type: 'ability'}, nowMs: number) => void} */
  const showAbility = (event, nowMs) => {
    const unit = entities.get(event.unit);
    if (!unit) return;
    const { aimX, aimY, target = 0 } = event;
    const aim = aimX !== undefined && aimY !== undefined ? { x: aimX, y: aimY } : entities.get(target);
    scene.troops.strike(unit, (aim ?? unit).x, nowMs);
    const ability = armies.kindOf(unit).abilities.find(({ name }) => name === event.ability);
    if (!aim || !ability) return;
    const [from, to] = [feetAt(event), feetAt(aim)];
    if (!ability.targets.includes('enemies')) return air.add(shimmer(from, COLOURS.help), nowMs);
    if (ability.shape === 'line' || ability.shape === 'cone') return air.add(wave(from, to, ability), nowMs);
    const ranged = ability.range > MELEE_CELLS;
    const delivery = (ranged ? (ability.radius > 0 ? fireball : arrow) : slash)(from, to);
    air.add(delivery, nowMs);
    if (ability.radius > 0) air.add(blast(aim, ability.radius), nowMs + (ranged ? delivery.durationMs : 0));
  };

  /** @type {Map<number, number>} when each recent target's caption began, oldest first */
  const captioned = new Map();
  /** @type {(event: Point & {target: number}, text: string, colour: string, nowMs: number) => void} */
  const showCaption = (event, text, colour, nowMs) => {
    for (const [target, sinceMs] of captioned) {
      if (!turns && nowMs - sinceMs < CAPTION_GAP_MS) break;
      captioned.delete(target);
    }
    if (camera.pixelsPerCell < LEAST_PIXELS_FOR_CAPTIONS || captioned.has(event.target)) return;
    captioned.set(event.target, nowMs);
    // On a grid it starts low, or it would seem to be about the unit in the cell above.
    air.add(
      caption({ x: event.x, y: event.y - (turns ? 0 : 1.25) }, text, colour, turns ? 0.35 : 0.7),
      nowMs + impactMs,
    );
  };

  show.on('event', (event) => {
    if (!worthShowing(event)) return;
    const nowMs = performance.now();
    switch (event.type) {
      case 'ability':
        return showAbility(event, nowMs);
      case 'hit':
        air.add(sparks(feetAt(event)), nowMs + impactMs);
        return showCaption(event, String(event.damage), COLOURS.harm, nowMs);
      case 'miss':
        return showCaption(event, 'miss', COLOURS.miss, nowMs);
      case 'healed':
        air.add(shimmer(feetAt(event), COLOURS.help), nowMs);
        return showCaption(event, `+${event.amount}`, COLOURS.help, nowMs);
      case 'status':
        if (event.stacks === 0) return;
        return showCaption(
          event,
          event.status,
          statusKinds.get(event.status)?.harmful ? COLOURS.curse : COLOURS.help,
          nowMs,
        );
      case 'summoned':
      case 'converted':
        return air.add(shimmer(feetAt(event), COLOURS.magic), nowMs);
    }
  });

  /** @type {(unit: Entity, body: Body) => void} */
  const showFall = (unit, { x, y, size }) => {
    const team = armies.indexOf(unit.team);
    const sprite = scene.sprites.get(armies.kindOf(unit), team, Pose.STAND, false, FALLEN_PIXELS_PER_CELL);
    scene.ground.add(fall(feetAt({ x: unit.x + x, y: unit.y + y }), sprite, SPRITE_BOX, size), performance.now());
  };
  scene.troops.onFall = showFall;

  show.on('leave', ({ entity, reason }) => {
    if (reason !== 'died' || entity.inside !== null || !worthShowing(entity)) return;
    for (const body of bodiesOf(entity.radius, armies.kindOf(entity).squad)) {
      if (body.member < (entity.members ?? 1)) showFall(entity, body);
    }
  });

  show.on('frame', ({ left }) => {
    for (const { entity, reason } of left) {
      if (entity.type === 'prop' && reason === 'died' && worthShowing(entity)) {
        air.add(blast(entity, 0.7), performance.now());
      }
    }
  });
}
