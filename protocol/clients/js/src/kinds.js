// The shapes of the messages that describe a kind before its first use. Distances are in cells.

/** @import { Rectangle } from './messages.js' */

/**
 * A line or a cone starts at the user, points at the aim and is `range` long.
 *
 * @typedef {object} Ability
 * @property {number} index
 * @property {string} name
 * @property {number} range
 * @property {number} minRange
 * @property {number} cooldownTicks
 * @property {boolean} automatic units use it without being told
 * @property {string} shape `single`, `circle`, `line` or `cone`
 * @property {number} radius of a circle, and 0 for any other shape
 * @property {number} [width] of a line
 * @property {number} [angle] of a cone, in degrees
 * @property {string[]} targets any of `enemies`, `friends` and `self`
 * @property {boolean} atPlace whether any place may be aimed at
 * @property {{actions: number, moves: number, energy: number, health: number}} cost
 */

/**
 * @typedef {object} Kind
 * @property {number} index
 * @property {string} name
 * @property {number} health
 * @property {number} speed in cells a second
 * @property {number} sight
 * @property {number} radius
 * @property {number} armour
 * @property {number} power
 * @property {number} evasion from 0 to 1
 * @property {number} actions a unit's points for one turn, as is `moves`
 * @property {number} moves
 * @property {number} initiative
 * @property {number} energy
 * @property {number} carries its places for passengers
 * @property {number} [squad] how many bodies share its health; none for a single one
 * @property {Ability[]} abilities
 */

/**
 * @typedef {object} PropKind
 * @property {number} index
 * @property {string} name
 * @property {string} look a free word that says how to draw it
 * @property {string} [colour] `#rrggbb`
 * @property {Rectangle} bounds relative to a prop's position
 * @property {boolean} blocks
 * @property {boolean} blocksSight
 * @property {number} cover from 0 to 1
 * @property {number} [health] none if it cannot be harmed
 */

/**
 * `cost` is that of a step on it, against 1 for open ground.
 *
 * @typedef {{index: number, name: string, look: string, colour?: string, cost: number, harmful: boolean}} CellKind
 */

/**
 * With a beam, it lights all within `radius` of the segment from its position to position + beam.
 *
 * @typedef {{
 *   index: number, name: string, radius: number, colour: string, shadows: boolean, beamX?: number, beamY?: number
 * }} LightKind
 */

/** @typedef {{index: number, name: string, harmful: boolean}} StatusKind */

export {};
