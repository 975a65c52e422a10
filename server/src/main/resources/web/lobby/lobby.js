import { byId, element, say } from '../dom.js';
import { KeyRefused, forgetKey, hasKey, listBattles, listScenarios, rememberKey, startBattle } from './api.js';
import { paintBanner } from './banner.js';
import { BattleCard } from './battle-card.js';

const REFRESH_MS = 2000;
const MAX_LISTED = 100;

/** @type {Map<string, BattleCard>} */
const cards = new Map();

export function openLobby() {
  byId('lobby').hidden = false;
  paintBanner(/** @type {HTMLCanvasElement} */ (byId('banner')));

  onSubmit('key-form', async (form) => {
    rememberKey(String(form.get('key')));
    await enter();
  });
  onSubmit('start-form', async (form) => {
    // An empty box leaves the choice to the scenario.
    const waitForPlayers = form.has('wait') || undefined;
    const tickets = await startBattle({ scenario: String(form.get('scenario')), waitForPlayers });
    await refreshAfterClick();
    cards.get(tickets.id)?.showSeats(tickets);
  });

  if (hasKey()) void attempt(enter);
  else showKeyForm(true);
  setTimeout(poll, REFRESH_MS);
}

async function enter() {
  const scenarios = await listScenarios();
  byId('scenario').replaceChildren(...scenarios.map(({ name }) => element('option', { value: name }, name)));
  await refresh();
  showKeyForm(false);
  // A poll may have got in where an earlier try failed.
  say('lobby-error', '');
}

/** Its failures have a line of their own, so that its next success does not wipe out the answer to a click. */
async function poll() {
  if (hasKey() && !document.hidden) await attempt(byId('hall').hidden ? enter : refresh, 'lobby-offline');
  setTimeout(poll, REFRESH_MS);
}

/** The click has worked, and must not seem to have failed. If the trouble lasts, the next poll reports it. */
function refreshAfterClick() {
  return refresh().catch(() => {});
}

/** Cards are kept and updated, because rebuilding them would lose the focus and any selected link. */
async function refresh() {
  const all = await listBattles();
  const listed = all.slice(-MAX_LISTED);
  for (const [id, card] of cards) {
    if (listed.some((battle) => battle.id === id)) continue;
    card.root.remove();
    cards.delete(id);
  }
  /** @type {Element | null} */
  let older = null;
  for (const battle of listed) {
    const card =
      cards.get(battle.id) ?? new BattleCard(battle, (action) => attempt(() => action().then(refreshAfterClick)));
    if (!cards.has(battle.id)) byId('battles').insertBefore(card.root, older);
    cards.set(battle.id, card);
    card.update(battle);
    older = card.root;
  }
  const cut = all.length > listed.length ? `These are the newest ${MAX_LISTED} of ${all.length} battles.` : '';
  say('battles-note', all.length === 0 ? 'No battle yet. Choose a scenario and start one.' : cut);
}

/** @type {(id: string, action: (form: FormData) => Promise<void>) => void} */
const onSubmit = (id, action) => {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector('button'));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    button.disabled = true;
    await attempt(() => action(new FormData(form)));
    button.disabled = false;
  });
};

/**
 * @param {() => Promise<void>} action
 * @param {string} errorId where to say what went wrong
 */
async function attempt(action, errorId = 'lobby-error') {
  try {
    await action();
    say(errorId, '');
  } catch (error) {
    const refused = error instanceof KeyRefused;
    say(refused ? 'lobby-error' : errorId, /** @type {Error} */ (error).message);
    if (refused) {
      forgetKey();
      showKeyForm(true);
    }
  }
}

/** @param {boolean} shown */
function showKeyForm(shown) {
  byId('key-form').hidden = !shown;
  byId('hall').hidden = shown;
  if (shown) byId('key').focus();
}
