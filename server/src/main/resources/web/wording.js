import { clamp } from './maths.js';

const REASONS = new Map([
  ['last-team-standing', 'No other side has units left.'],
  ['zones-held', 'The zones were held.'],
  ['survived', 'The defenders held out.'],
  ['leader-killed', 'A leader fell.'],
  ['resigned', 'It ended by resignation.'],
  ['time-limit', 'Time ran out.'],
  ['no-show', 'A player did not turn up.'],
  ['deleted', 'The host ended the battle.'],
]);
/** With no winners, these mean that the battle was called off, and not drawn. */
const CALLED_OFF = new Set(['deleted', 'no-show']);
const NUMBER = new Intl.NumberFormat('en');

/** @param {number} amount */
export function whole(amount) {
  return NUMBER.format(Math.round(amount));
}

/** @type {(amount: number, noun: string) => string} */
export const counted = (amount, noun) => `${whole(amount)} ${noun}${amount === 1 ? '' : 's'}`;

/** @param {{min: number, max: number}} range */
export function span({ min, max }) {
  return min === max ? whole(min) : `${whole(min)}–${whole(max)}`;
}

/** @param {number} share from 0 to 1; only what is certain reads as 0% or 100% */
export function percent(share) {
  return `${share > 0 && share < 1 ? clamp(Math.round(100 * share), 1, 99) : Math.round(100 * share)}%`;
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text a server's message, which has no capital and no full stop */
export function sentence(text) {
  return capitalised(text) + (/[.?]$/.test(text) ? '' : '.');
}

/** @param {{code: string, message: string}} refusal */
export function whyRefused({ code, message }) {
  // The server's own words are for its operator.
  return code === 'storage-failed' ? 'the server cannot save just now, so that was not done; try again' : message;
}

/** @param {string[]} winners */
export function whoWon(winners) {
  return winners.length === 0 ? 'Nobody won' : `${new Intl.ListFormat('en').format(winners)} won`;
}

/**
 * @param {{winners: string[], reason: string}} ended
 * @param {string | null} team the reader's, or null for a spectator
 */
export function outcome({ winners, reason }, team) {
  const verdict = team === null ? 'Battle over' : winners.includes(team) ? 'Victory' : 'Defeat';
  const undecided = CALLED_OFF.has(reason) ? 'Battle ended' : 'Draw';
  return {
    title: winners.length === 0 ? undecided : verdict,
    detail: `${whoWon(winners)}. ${REASONS.get(reason) ?? reason}`,
  };
}
