// The shapes that the client offers. Positions and distances are in cells.

/** @import { WarhostError } from './error.js' */
/** @import { BattleEvent, Cooldown, Status } from './frames.js' */
/** @import { CellKind, Kind, LightKind, PropKind, StatusKind } from './kinds.js' */
/** @import { Ended, Objective, Order, Preview, PreviewQuery, Reach, ReachQuery, ReceivedSignal } from './messages.js' */
/** @import { Rectangle, Result, Seats, Signal, Sky, Stats, Topics, TurnMessage, View, Welcome } from './messages.js' */

/**
 * @typedef {object} Options
 * @property {'binary' | 'json'} [encoding] of frames; binary by default
 * @property {Rectangle} [camera] the server chooses one by default
 * @property {number} [window] the most unacknowledged bytes in flight: 16,384 or more, and 262,144 by default
 * @property {number} [smoothingMs] how late a frame may come before motion pauses; 100 by default
 * @property {new (url: string) => unknown} [WebSocket] the global one by default, which Node has from version 22
 */

/**
 * @typedef {object} BattleClient
 * @property {Readonly<Picture>} picture what the client knows; always the same object, and never half a tick
 * @property {'connected' | 'reconnecting' | 'closed'} state
 * @property {WarhostError | null} error why it is not connected; null after `close()`
 * @property {number} receivedBytes payload so far, over all its connections
 * @property {(timeMs?: number) => readonly Entity[]} drawList sets the `drawX` and `drawY` of units and lights for a
 *   time on the clock of `performance.now()`, and lists the units that are not inside another by `drawY`, then id. The
 *   next call reuses the array.
 * @property {(camera: Rectangle) => void} look moves the camera; call it as often as you like
 * @property {(topics: Topics) => void} subscribe replaces the choice of what comes besides frames
 * @property {(order: Order) => Promise<Result>} order a refusal is a result whose `ok` is false
 * @property {(turnId?: number) => Promise<Result>} endTurn ends the seat's turn or deployment; the picture's by default
 * @property {(signal: Signal) => Promise<Result>} signal
 * @property {(query: PreviewQuery) => Promise<Preview | null>} preview call it as often as you like: one that a later
 *   call replaces before it is sent gives null
 * @property {(query: ReachQuery) => Promise<Reach | null>} reach as for `preview`
 * @property {() => Promise<Result>} ready
 * @property {() => Promise<Result>} resign
 * @property {<T extends keyof Notices>(type: T, listener: (notice: Notices[T]) => void) => () => void} on returns a
 *   function that removes the listener
 * @property {() => void} close
 */

/**
 * What listeners are told, once the picture shows it.
 *
 * @typedef {object} Notices
 * @property {BattleClient['state']} state on each change, and after each failed attempt to reconnect
 * @property {FrameNotice} frame
 * @property {BattleEvent} event
 * @property {{entity: Entity, reason: string}} leave of a unit: `died`, `hidden` or `culled`; not told in a reset
 * @property {Turn} turn
 * @property {Sky} sky
 * @property {number} pace
 * @property {Objective[]} objectives
 * @property {ReceivedSignal} signal
 * @property {Seats} seats
 * @property {Ended} ended
 * @property {Overview} overview
 * @property {Sight} sight
 * @property {View} view
 * @property {Stats} stats
 * @property {WarhostError} error the server refused a message, and kept the connection
 */

/**
 * A whole tick.
 *
 * @typedef {object} FrameNotice
 * @property {number} tick
 * @property {boolean} reset all entities were forgotten first
 * @property {BattleEvent[]} events in the order that they happened
 * @property {(Prop | CellEffect | Light)[]} changed those that entered or were updated
 * @property {{entity: Entity | Prop | CellEffect | Light, reason: string}[]} left
 */

/**
 * `endsAtMs` is when the turn clock runs out, on the clock of `performance.now()`.
 *
 * @typedef {TurnMessage & {endsAtMs: number | null}} Turn
 */

/**
 * @typedef {object} Picture
 * @property {Welcome} welcome
 * @property {number} tick of the latest frame; none comes while nothing in view changes
 * @property {ReadonlyMap<number, Entity>} entities the units in view, by id, as are the next three
 * @property {ReadonlyMap<number, Prop>} props
 * @property {ReadonlyMap<number, CellEffect>} cells
 * @property {ReadonlyMap<number, Light>} lights
 * @property {ReadonlyMap<string, Kind>} kinds those seen so far, by name, as are the next four
 * @property {ReadonlyMap<string, PropKind>} propKinds
 * @property {ReadonlyMap<string, CellKind>} cellKinds
 * @property {ReadonlyMap<string, LightKind>} lightKinds
 * @property {ReadonlyMap<string, StatusKind>} statusKinds
 * @property {Uint8Array} terrain at `y * width + x`, that cell's index into `welcome.map.grounds`
 * @property {Seats} seats
 * @property {Turn | null} turn null in real time
 * @property {Sky | null} sky null in a battle that has no day, night or weather
 * @property {number} pace the battle's time over the clock's: 1, unless an overloaded server has slowed it
 * @property {Objective[]} objectives
 * @property {Ended | null} ended
 * @property {Overview | null} overview null until one has come, as are the next three: see `subscribe`
 * @property {Sight | null} sight
 * @property {View | null} view
 * @property {Stats | null} stats
 */

/**
 * A unit. The client updates it in place until it leaves the view, or until a reset replaces it.
 *
 * @typedef {object} Entity
 * @property {number} id
 * @property {'unit'} type
 * @property {string} kind
 * @property {string} team
 * @property {number} x at the picture's tick
 * @property {number} y
 * @property {number} drawX at the time of the latest `drawList`
 * @property {number} drawY
 * @property {number} health
 * @property {number} maxHealth
 * @property {number | null} members how many of a squad still stand; null for a single body
 * @property {number} radius
 * @property {string | null} ref the scenario's own name for it
 * @property {unknown} data the scenario's own data, or null
 * @property {string | null} owner the one seat that commands it; null when every seat of its team does
 * @property {Status[]} statuses
 * @property {number | null} inside its carrier, whose position it then has
 * @property {number | null} energy known only to its own side and to spectators, as are those after it
 * @property {Cooldown[]} cooldowns
 * @property {number | null} actions the points that it has left in turn play, as is `moves`
 * @property {number | null} moves
 */

/**
 * `health` is null if it cannot be harmed. `padding` is how far its effect reaches beyond the bounds of its kind. `open`
 * is null if it is no door.
 *
 * @typedef {{
 *   id: number, type: 'prop', kind: string, x: number, y: number, health: number | null, padding: number,
 *   open: boolean | null
 * }} Prop
 */

/**
 * The effect on a cell. The id names the cell, and the place is its centre.
 *
 * @typedef {{id: number, type: 'cell', kind: string, x: number, y: number}} CellEffect
 */

/**
 * @typedef {object} Light
 * @property {number} id
 * @property {'light'} type
 * @property {string} kind
 * @property {number} x at the picture's tick
 * @property {number} y
 * @property {number} drawX at the time of the latest `drawList`
 * @property {number} drawY
 * @property {number | null} source its owner, which need not be in view
 * @property {boolean} baked it is still, so what it lights can be drawn once and kept
 */

/**
 * The whole map in squares of `cellSize` cells, as far as the client's side sees it.
 *
 * @typedef {object} Overview
 * @property {number} tick
 * @property {number} cellSize
 * @property {number} columns
 * @property {number} rows
 * @property {{column: number, row: number, team: string, count: number}[]} units
 * @property {Uint8Array} seen at `row * columns + column`, 1 if any of that square is seen
 * @property {{column: number, row: number}[]} hit where the side's own units were hit since the last overview
 */

/**
 * A rectangle of cells. `seen[(cellY - y) * width + (cellX - x)]` is 1 if the client's side sees that cell.
 *
 * @typedef {Rectangle & {seen: Uint8Array}} Sight
 */

/**
 * A recording, as a spectator of the whole map would have seen the battle. A fault in its frames is thrown as a
 * `WarhostError` by the call that reaches it.
 *
 * @typedef {object} Replay
 * @property {Readonly<Picture>} picture
 * @property {number} tick the moment that is shown, which may lie between ticks
 * @property {readonly number[]} frameTicks rising, from the first moment that can be shown to the last
 * @property {{winners: string[], reason: string} | null} outcome null if the recording ends before the battle
 * @property {string | null} problem why the end of the file could not be read
 * @property {(tick: number) => void} playTo moves on, and tells listeners of all that happens on the way
 * @property {(tick: number) => void} seek jumps either way, which listeners hear of as one reset
 * @property {() => readonly Entity[]} drawList the units at `tick`, in draw order
 * @property {BattleClient['on']} on
 */

export {};
