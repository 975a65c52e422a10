/** @import { Notices, Picture, Entity } from 'warhost-client' */

/**
 * The battle as the page shows it. In real time that is the client itself, and in turn play a `Playback` of it.
 * @typedef {object} Show
 * @property {Readonly<Picture>} picture
 * @property {(nowMs: number) => readonly Entity[]} drawList
 * @property {<T extends keyof Notices>(type: T, listener: (notice: Notices[T]) => void) => void} on
 * @property {boolean} [busy] it has yet to catch up with the server
 */

/** In turn play a figure's feet are this far below the middle of its cell, so that the figure is inside the cell. */
export const FOOTING = 0.3;

/** @param {Pick<Picture, 'welcome'>} picture */
export function inTurns({ welcome }) {
  return welcome.pacing === 'turns';
}

/**
 * A spectator has no enemies.
 * @param {Pick<Picture, 'welcome'>} picture
 * @param {string | undefined} other
 */
export function isEnemyTeam({ welcome: { team, teams } }, other) {
  const sideOf = (/** @type {string} */ wanted) => teams.find(({ name }) => name === wanted)?.side;
  return team !== null && other !== undefined && sideOf(team) !== sideOf(other);
}

/**
 * The client has every kind that an entity names.
 * @template Kind
 * @param {{kind: string}} entity
 * @param {ReadonlyMap<string, Kind>} kinds
 */
export function kindOf({ kind }, kinds) {
  return /** @type {Kind} */ (kinds.get(kind));
}
