import { openRecording } from '../clients/js/src/index.js';
import { byId, say } from '../dom.js';
import { hasKey, recordingOf } from '../lobby/api.js';
import { sentence } from '../wording.js';
import { watch } from './theatre.js';

/**
 * Shows the recording of one of the server's battles, or else asks for a file. A file never leaves the browser.
 * @param {string} battleId empty for none
 */
export function openReplay(battleId) {
  const page = byId('battle');
  const input = /** @type {HTMLInputElement} */ (byId('recording-file'));
  page.hidden = byId('picker').hidden = false;
  page.classList.add('replay');
  input.onchange = () => input.files?.[0] && open(input.files[0]);
  if (!battleId) return;
  if (hasKey()) void open(recordingOf(battleId));
  else say('picker-note', 'To load it from the server, first enter the API key in the lobby.');
}

/** @param {Blob | Promise<Blob>} file */
async function open(file) {
  const input = /** @type {HTMLInputElement} */ (byId('recording-file'));
  input.disabled = true;
  say('picker-note', 'Loading…');
  try {
    watch(openRecording(await (await file).arrayBuffer()));
    byId('picker').hidden = true;
  } catch (error) {
    say('picker-note', sentence(/** @type {Error} */ (error).message));
    Object.assign(input, { disabled: false, value: '' });
  }
}
