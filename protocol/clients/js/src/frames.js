// The shapes of a frame and its records. Positions and distances are in cells.

/** @typedef {{x: number, y: number}} Place */

/**
 * It runs out at `until`: a tick in real time, and a round in turn play. With none, it lasts.
 *
 * @typedef {{name: string, stacks: number, until?: number}} Status
 */

/**
 * The ability is ready again at `until`: a tick in real time, and a round in turn play.
 *
 * @typedef {{ability: string, until: number}} Cooldown
 */

/**
 * `x` and `y` are the subject's place. An id or an aim that fog hides is left out.
 *
 * @typedef {Place & (
 *   | {type: 'ability', unit: number, ability: string, target?: number, aimX?: number, aimY?: number}
 *   | {type: 'hit', target: number, source?: number, damage: number, health: number, cause?: string}
 *   | {type: 'miss', target: number, source?: number}
 *   | {type: 'died', unit: number, killer?: number}
 *   | {type: 'order-done', unit: number, seq: number, reason: string}
 *   | {type: 'healed', target: number, source?: number, amount: number, health: number}
 *   | {type: 'status', target: number, source?: number, status: string, stacks: number, until?: number}
 *   | {type: 'moved', unit: number, kind: string, team: string, path: Place[], forced?: boolean}
 *   | {type: 'summoned', unit: number, source?: number}
 *   | {type: 'entered' | 'left', unit: number, target?: number}
 *   | {type: 'converted', unit: number, team: string}
 *   | {type: 'unreachable', unit: number, seq: number, aimX: number, aimY: number}
 * )} BattleEvent
 */

/**
 * Only binary frames have velocities, which are in cells a tick.
 *
 * @typedef {{x?: number, y?: number, velocityX?: number, velocityY?: number}} Motion
 */

/**
 * @typedef {object} Details
 * @property {Status[]} [statuses]
 * @property {Cooldown[]} [cooldowns]
 * @property {number} [inside] 0 in an update says that it came out
 * @property {number} [energy]
 * @property {number} [actions]
 * @property {number} [moves]
 * @property {number} [members] of a squad
 */

/**
 * @typedef {Motion & Details & {
 *   id: number, health?: number, team?: string, padding?: number, kind?: string, baked?: boolean, open?: boolean
 * }} Update
 */

/** @typedef {Place & {id: number, kind: string}} Arrival */
/** @typedef {{maxHealth?: number, radius?: number, ref?: string, data?: unknown, owner?: string}} Extras */
/** @typedef {Arrival & Motion & Details & Extras & {type: 'unit', team: string, health: number}} UnitEnter */
/** @typedef {Arrival & {type: 'prop', health?: number, padding: number, open?: boolean}} PropEnter */
/** @typedef {Arrival & {type: 'cell'}} CellEnter */
/** @typedef {Arrival & Motion & {type: 'light', source?: number, baked: boolean}} LightEnter */
/** @typedef {UnitEnter | PropEnter | CellEnter | LightEnter | {id: number, type: 'unknown'}} Enter */

/**
 * @typedef {object} Frame
 * @property {number} tick
 * @property {boolean} [reset]
 * @property {boolean} [more]
 * @property {Enter[]} [enter]
 * @property {Update[]} [update]
 * @property {BattleEvent[]} [events]
 * @property {{id: number, reason: string}[]} [leave]
 */

export {};
