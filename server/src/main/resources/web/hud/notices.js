import { byId, say } from '../dom.js';
import { sentence, whyRefused } from '../wording.js';

/** @import { Result, WarhostError } from 'warhost-client' */

const REFUSAL_MS = 3500;
/** Errors that the same ticket would only meet again. */
const HOPELESS = new Set(['battle-gone', 'no-battle', 'battle-failed', 'bad-ticket', 'bad-origin', 'revoked']);

let refusalTimer = 0;

/** @param {string} message */
export function showRefusal(message) {
  say('refusal', sentence(message));
  clearTimeout(refusalTimer);
  refusalTimer = window.setTimeout(() => say('refusal', ''), REFUSAL_MS);
}

/**
 * Shows why a command failed, if it does.
 * @param {Promise<Result>} command
 */
export function report(command) {
  command.then(
    ({ error }) => error && showRefusal(whyRefused(error)),
    (error) => showRefusal(error.message),
  );
}

/**
 * @param {string} title
 * @param {string} detail
 */
export function showEnding(title, detail) {
  say('ending-title', title);
  say('ending-detail', detail);
  byId('waiting').hidden = true;
  byId('ending').hidden = false;
  byId('look').onclick = () => (byId('ending').hidden = true);
}

/**
 * For a connection that will not come back by itself.
 * @param {string} title
 * @param {WarhostError} error
 */
export function showDisconnection(title, { code, message }) {
  say('connection', '');
  if (code === 'replaced') showEnding('Seat taken', 'This seat is now being played from another page.');
  else showEnding(title, sentence(message));
  // With the dialog gone, a frozen picture would pass for a live one.
  byId('look').hidden = true;
  say('rejoin', code === 'replaced' ? 'Play here' : 'Try again');
  byId('rejoin').hidden = HOPELESS.has(code);
  byId('rejoin').onclick = () => location.reload();
}
