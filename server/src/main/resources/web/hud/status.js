import { byId, element, say, teamLabel } from '../dom.js';
import { clock, outcome } from '../wording.js';
import { report, showDisconnection, showEnding, showRefusal } from './notices.js';
import { showSituation } from './situation.js';

/** @import { BattleClient, Seats } from 'warhost-client' */
/** @import { Show } from '../show.js' */
/** @import { Armies } from '../units/armies.js' */

const CLOCK_MS = 250;

/**
 * Shows how the battle and the connection stand: the players, the waiting room, the clock, the pace, the sky,
 * the objectives and the outcome.
 * @param {BattleClient} client
 * @param {Show} show
 * @param {Armies} armies
 */
export function runStatus(client, show, armies) {
  const { picture } = client;
  const { name, seat: mySeat, team, tickRate } = picture.welcome;
  let waitEndsMs = 0;

  /** @param {Seats} now */
  function showSeats({ state, seats, remainingMs = 0 }) {
    waitEndsMs = performance.now() + remainingMs;
    const me = seats.find(({ seat }) => seat === mySeat);
    /** @param {Seats['seats'][number]} player */
    const label = (player) => teamLabel(player.seat + (player === me ? ' (you)' : ''), armies.liveryOf(player.team));
    // The bar has room for only a few.
    const meFirst = me ? [me, ...seats.filter((player) => player !== me)] : seats;
    const players = meFirst.map((player) => {
      const away = player.standIn ? ' · played by the computer' : ' · away';
      const absence = player.resigned ? ' · resigned' : player.connected ? '' : away;
      return element('li', { className: absence && 'absent' }, label(player), absence);
    });
    byId('players').replaceChildren(...players, ...(me ? [] : [element('li', { className: 'quiet' }, 'Watching')]));
    byId('resign').hidden = !me || me.resigned || (state !== 'running' && state !== 'waiting');

    byId('waiting').hidden = state !== 'waiting';
    byId('ready').hidden = !me || me.ready;
    byId('waiting-seats').replaceChildren(
      ...seats.map((player) =>
        element('li', {}, label(player), player.ready ? 'ready' : player.connected ? 'not ready' : 'not here'),
      ),
    );
    showClocks();
  }

  function showClocks() {
    say('clock', clock(Math.max(picture.tick, picture.stats?.tick ?? 0) / tickRate));
    say('waiting-time', `The wait ends in ${clock(Math.max(waitEndsMs - performance.now(), 0) / 1000)}.`);
  }

  /** @param {number} pace */
  function showPace(pace) {
    say('pace', pace < 1 ? `The server is overloaded: the battle runs at ${Math.round(pace * 100)}% speed.` : '');
  }

  function showOutcome() {
    if (!show.picture.ended) return;
    const { title, detail } = outcome(show.picture.ended, team);
    showEnding(title, detail);
  }

  document.title = `${name} · Warhost`;
  say('battle-name', name);
  showSeats(picture.seats);
  showOutcome();
  showSituation(show.picture);
  showPace(picture.pace);
  setInterval(showClocks, CLOCK_MS);
  setInterval(() => showSituation(show.picture), CLOCK_MS);
  byId('ready').onclick = () => report(client.ready());
  byId('resign').onclick = () => confirm('Resign from this battle?') && report(client.resign());

  client.on('seats', showSeats);
  show.on('ended', showOutcome);
  client.on('pace', showPace);
  // A camera that is held back catches up by itself, so there is nothing for the player to do.
  client.on('error', ({ code, message }) => code !== 'camera-limited' && showRefusal(message));
  client.on('state', (state) => {
    say('connection', state === 'reconnecting' ? 'Connection lost. Reconnecting…' : '');
    // The outcome matters more than that the server has since forgotten the battle.
    const forgotten = picture.ended && client.error?.code !== 'replaced';
    if (state === 'closed' && client.error && !forgotten) showDisconnection('Disconnected', client.error);
  });
}
