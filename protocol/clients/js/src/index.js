// The public API is what this file exports.
export { connect } from './client.js';
export { WarhostError } from './error.js';
export { openRecording } from './replay.js';

/** @typedef {import('./types.js').BattleClient} BattleClient */
/** @typedef {import('./types.js').Replay} Replay */
/** @typedef {import('./types.js').Options} Options */
/** @typedef {import('./types.js').Notices} Notices */
/** @typedef {import('./types.js').FrameNotice} FrameNotice */
/** @typedef {import('./types.js').Picture} Picture */
/** @typedef {import('./types.js').Entity} Entity */
/** @typedef {import('./types.js').Prop} Prop */
/** @typedef {import('./types.js').CellEffect} CellEffect */
/** @typedef {import('./types.js').Light} Light */
/** @typedef {import('./types.js').Turn} Turn */
/** @typedef {import('./types.js').Overview} Overview */
/** @typedef {import('./types.js').Sight} Sight */
/** @typedef {import('./messages.js').Rectangle} Rectangle */
/** @typedef {import('./messages.js').Topics} Topics */
/** @typedef {import('./messages.js').Order} Order */
/** @typedef {import('./messages.js').Result} Result */
/** @typedef {import('./messages.js').Signal} Signal */
/** @typedef {import('./messages.js').ReceivedSignal} ReceivedSignal */
/** @typedef {import('./messages.js').PreviewQuery} PreviewQuery */
/** @typedef {import('./messages.js').Preview} Preview */
/** @typedef {import('./messages.js').Hit} Hit */
/** @typedef {import('./messages.js').ReachQuery} ReachQuery */
/** @typedef {import('./messages.js').Reach} Reach */
/** @typedef {import('./messages.js').Welcome} Welcome */
/** @typedef {import('./messages.js').Ground} Ground */
/** @typedef {import('./messages.js').Seats} Seats */
/** @typedef {import('./messages.js').Sky} Sky */
/** @typedef {import('./messages.js').Objective} Objective */
/** @typedef {import('./messages.js').Ended} Ended */
/** @typedef {import('./messages.js').View} View */
/** @typedef {import('./messages.js').Stats} Stats */
/** @typedef {import('./kinds.js').Kind} Kind */
/** @typedef {import('./kinds.js').Ability} Ability */
/** @typedef {import('./kinds.js').PropKind} PropKind */
/** @typedef {import('./kinds.js').CellKind} CellKind */
/** @typedef {import('./kinds.js').LightKind} LightKind */
/** @typedef {import('./kinds.js').StatusKind} StatusKind */
/** @typedef {import('./frames.js').BattleEvent} BattleEvent */
/** @typedef {import('./frames.js').Place} Place */
/** @typedef {import('./frames.js').Status} Status */
/** @typedef {import('./frames.js').Cooldown} Cooldown */
