import { sentence } from '../wording.js';

/**
 * @typedef {object} Battle
 * @property {string} id
 * @property {string} name
 * @property {string} state
 * @property {number} units
 * @property {number} clients
 * @property {{winners: string[]}} [outcome]
 */
/** @typedef {{id: string, url: string, seats: {seat: string, team: string, ticket: string}[], spectatorTicket: string}} Tickets */

const KEY_ITEM = 'warhost-key';
const TIMEOUT_MS = 30_000;

/** The server did not take the key. */
export class KeyRefused extends Error {}

/**
 * Keeps the key until this tab is closed.
 * @param {string} key
 */
export function rememberKey(key) {
  sessionStorage.setItem(KEY_ITEM, key.trim());
}

export function forgetKey() {
  sessionStorage.removeItem(KEY_ITEM);
}

export function hasKey() {
  return Boolean(sessionStorage.getItem(KEY_ITEM));
}

/** @type {() => Promise<Battle[]>} */
export const listBattles = async () => (await call('GET', 'battles')).battles;

/** @type {() => Promise<{name: string}[]>} */
export const listScenarios = async () => (await call('GET', 'scenarios')).scenarios;

/** @type {(request: {scenario: string, waitForPlayers?: boolean}) => Promise<Tickets>} */
export const startBattle = (battle) => call('POST', 'battles', JSON.stringify(battle));

/** @type {(id: string) => Promise<Tickets>} */
export const ticketsOf = (id) => call('GET', `battles/${id}/tickets`);

/** @type {(id: string) => Promise<void>} */
export const endBattle = (id) => call('DELETE', `battles/${id}`);

/** @type {(id: string) => Promise<Blob>} */
export const recordingOf = async (id) =>
  (await request('GET', `battles/${encodeURIComponent(id)}/recording`, {})).blob();

/**
 * @param {string} method
 * @param {string} path
 * @param {string} [body]
 */
async function call(method, path, body) {
  const response = await request(method, path, { body, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.status === 204 ? undefined : response.json();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(method, path, options) {
  const key = sessionStorage.getItem(KEY_ITEM) ?? '';
  if (!/^[!-~]+$/.test(key)) throw new KeyRefused('A key is ASCII, with no spaces.');
  const response = await fetch(`api/${path}`, {
    ...options,
    method,
    headers: { authorization: `Bearer ${key}` },
  }).catch((cause) => {
    throw new Error('The server does not answer.', { cause });
  });
  if (response.status === 401) throw new KeyRefused('That is not this server’s key.');
  if (response.ok) return response;
  const ours = response.headers.get('content-type') === 'application/problem+json';
  throw new Error(ours ? sentence((await response.json()).detail) : `The server answered ${response.status}.`);
}
