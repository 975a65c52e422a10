// The shapes of the protocol's messages. Positions and distances are in cells.

/** @import { Frame, Place } from './frames.js' */
/** @import { CellKind, Kind, LightKind, PropKind, StatusKind } from './kinds.js' */

/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */

/** @typedef {{overview?: boolean, sight?: boolean, view?: boolean, stats?: boolean}} Topics */

/**
 * With `queue`, the units finish their earlier orders first. It is refused once the turn of `turnId` is over, which
 * is the picture's by default.
 *
 * @typedef {{units: readonly number[], queue?: boolean, turnId?: number} & (
 *   | {action: 'move' | 'attack-move', x: number, y: number}
 *   | {action: 'attack' | 'enter', target: number}
 *   | {action: 'leave', x?: number, y?: number}
 *   | {action: 'stop' | 'hold'}
 *   | {action: 'ability', ability: string, target: number}
 *   | {action: 'ability', ability: string, x: number, y: number}
 * )} Order
 */

/**
 * @typedef {object} Result
 * @property {number} seq an `order-done` event names its order by this
 * @property {boolean} ok whether the command was accepted
 * @property {{code: string, message: string}} [error] why it was not
 */

/**
 * A ping, an emote or a line of chat. What a name means is up to the game.
 *
 * @typedef {{to: 'team' | 'all', name: string, x?: number, y?: number, text?: string}} Signal
 */

/** @typedef {Signal & {seat: string, team: string}} ReceivedSignal */

/** @typedef {{unit: number, ability: string} & ({target: number} | Place)} PreviewQuery */

/**
 * What a previewed ability would do to one entity. Both ends of a range are included.
 *
 * @typedef {object} Hit
 * @property {number} id
 * @property {{min: number, max: number}} damage
 * @property {number} chance from 0 to 1
 * @property {string[]} statuses
 * @property {{min: number, max: number}} [heal]
 * @property {Place} [pushTo]
 * @property {string[]} [also] what it does besides, without figures
 */

/**
 * If it is `ok`, it has `hits`. `moreHits` counts those that did not fit in the message, and `obstacle` is the code of
 * what keeps the ability from being used from here right now.
 *
 * @typedef {Result & {hits?: Hit[], moreHits?: number, obstacle?: string}} Preview
 */

/** @typedef {{unit: number, x?: number, y?: number}} ReachQuery */

/**
 * If it is `ok`, it has `reach`, whose `costs` are the movement points that it takes to get to each cell, row by row, or
 * -1. `path` holds cell centres, from the unit's own to the one asked for, if that can be reached.
 *
 * @typedef {Result & {reach?: Rectangle & {costs: number[]}, path?: Place[]}} Reach
 */

/** @typedef {'waiting' | 'running' | 'finished' | 'failed'} BattleState */

/**
 * `defence` and `cover` go up to 1, and are left out when they are 0.
 *
 * @typedef {{name: string, walkable: boolean, blocksSight: boolean, cost: number, defence?: number, cover?: number}} Ground
 */

/**
 * @typedef {object} Welcome
 * @property {string} battle its id
 * @property {string} name the scenario's
 * @property {BattleState} state when the client joined; `seats` has the latest
 * @property {string | null} seat null for a spectator
 * @property {string | null} team null for a spectator
 * @property {number} tick
 * @property {number} tickRate
 * @property {'realtime' | 'turns'} pacing
 * @property {number} roundTicks the length of a round
 * @property {{width: number, height: number, grounds: Ground[]}} map
 * @property {{name: string, side: number}[]} teams those with the same side are allies
 * @property {boolean} fog whether anything can be hidden from this client
 * @property {Rectangle} camera the one in use when the client joined
 * @property {number} maxCamera a camera's largest width and height
 * @property {number} lastSeq
 * @property {string[]} [fallbacks] in a cluster: the addresses of other nodes
 */

/**
 * @typedef {object} TurnMessage
 * @property {number} turnId it comes again under the same id when `waitingFor` changes
 * @property {number} round 0 in deployment
 * @property {string} [team] none in deployment
 * @property {number} [unit] under initiative, if the client sees it
 * @property {number} [remainingMs] on the turn clock, when it was sent
 * @property {string} [phase] `deployment`, or none once play has begun
 * @property {Rectangle} [zone] in deployment: where the client's team may place its units
 * @property {string[]} waitingFor the seats that have not ended it yet
 */

/**
 * @typedef {object} Sky
 * @property {string} period
 * @property {string} weather
 * @property {string} look how to draw the weather
 * @property {number} darkness from 0 to 1
 * @property {number} sight what a unit's sight is multiplied by in the dark
 */

/**
 * One way to win.
 *
 * @typedef {object} Objective
 * @property {string} type `hold`, `survive` or `leader`
 * @property {(Rectangle & {name: string, holder?: string})[]} [zones]
 * @property {number} [needed] how many of the zones must be held at once
 * @property {string} [team]
 * @property {string} [holder] the team that holds enough of them
 * @property {number} [until] when it is met, if nothing changes: a tick in real time, and a round in turn play
 * @property {string} [ref] the leader's
 */

/**
 * @typedef {object} Seats
 * @property {BattleState} state
 * @property {{seat: string, team: string, connected: boolean, ready: boolean, resigned: boolean, standIn: boolean}[]} seats
 * @property {number} [remainingMs] how much longer a waiting battle waits
 */

/** @typedef {{winners: string[], reason: string}} Ended */

/** @typedef {{camera: Rectangle, padded: Rectangle, chunks: Rectangle, chunkSize: number}} View */

/**
 * @typedef {object} BattleStats
 * @property {number} workMs
 * @property {number} maxWorkMs
 * @property {number} possibleTickRate
 * @property {number} averagePossibleTickRate
 * @property {number} latenessMs
 * @property {number} threadBusy
 * @property {{phase: string, ms: number}[]} phases
 * @property {number} units
 * @property {number} awake
 * @property {number} dormant
 * @property {number} thinksPerSecond
 * @property {number} clients
 * @property {number} lightsOn
 * @property {number} lights
 * @property {number} cellEffects
 * @property {number} burningCells
 * @property {number} puddles
 */

/**
 * @typedef {object} Stats
 * @property {number} tick
 * @property {number} tickRate the one achieved
 * @property {number} budgetMs
 * @property {BattleStats} [battle] for spectators only
 */

/** @typedef {{code: string, message: string, retry?: boolean}} Fault */

/**
 * @typedef {object} OverviewPart
 * @property {number} tick
 * @property {number} cellSize
 * @property {number} columns
 * @property {number} rows
 * @property {boolean} [more]
 * @property {number[]} [units]
 * @property {number[]} [seen]
 * @property {number[]} [hit]
 */

/**
 * @typedef {({type: 'welcome'} & Welcome)
 *   | {type: 'redirect', url: string}
 *   | {type: 'terrain', start: number, runs: number[]}
 *   | ({type: 'kind'} & Kind)
 *   | ({type: 'prop-kind'} & PropKind)
 *   | ({type: 'cell-kind'} & CellKind)
 *   | ({type: 'light-kind'} & LightKind)
 *   | ({type: 'status-kind'} & StatusKind)
 *   | ({type: 'turn'} & TurnMessage)
 *   | ({type: 'sky'} & Sky)
 *   | {type: 'pace', factor: number}
 *   | {type: 'objectives', objectives: Objective[]}
 *   | ({type: 'signal'} & ReceivedSignal)
 *   | ({type: 'seats'} & Seats)
 *   | ({type: 'frame'} & Frame)
 *   | ({type: 'result', query?: 'preview' | 'reach'} & Result)
 *   | ({type: 'ended'} & Ended)
 *   | ({type: 'overview'} & OverviewPart)
 *   | ({type: 'sight', bits: string, more?: boolean} & Rectangle)
 *   | ({type: 'view'} & View)
 *   | ({type: 'stats'} & Stats)
 *   | ({type: 'error'} & Fault)
 *   | {type: 'synced' | 'heartbeat' | 'unknown'}
 * } ServerMessage
 */

export {};
