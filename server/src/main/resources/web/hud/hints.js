import { inTurns } from '../show.js';
import { hasPointsLeft, isDeploying, isMyTurn } from '../turns/readiness.js';
import { abilityText } from './phrases.js';

/** @import { Commander } from '../play/commander.js' */
/** @import { Show } from '../show.js' */

/**
 * What the player might do next, or nothing.
 * @param {Show} show
 * @param {Commander} commander
 * @param {{far: boolean, alarmed: boolean}} screen
 */
export function hint({ picture, busy }, commander, { far, alarmed }) {
  const { aiming, selection } = commander;
  if (picture.seats.state !== 'running') return '';
  if (aiming === 'enter') return 'Click a friendly carrier. Esc cancels.';
  if (aiming === 'attack-move') return 'Click to aim attack-move. Esc cancels.';
  if (aiming) return `Click to aim ${aiming.name}. Esc cancels.\n${abilityText(picture, aiming)}`;
  if (alarmed) return 'Your units are under attack: see the minimap.';
  if (far) return 'Overview. Zoom in to see single units.';
  if (!inTurns(picture)) {
    return picture.welcome.seat !== null && selection.version === 0
      ? 'Drag a box around your units, then right-click to send them.'
      : '';
  }
  if (!isMyTurn(picture)) return busy ? 'Space skips ahead.' : '';
  if (isDeploying(picture)) return 'Click a unit, then a cell of your zone. Press Ready when they stand well.';
  if (!commander.army.some((unit) => hasPointsLeft(picture, unit))) return 'Nothing is left to do. E ends the turn.';
  return picture.turn?.round === 1 ? 'Click a blue cell to move, or an enemy to attack. Tab takes the next unit.' : '';
}
