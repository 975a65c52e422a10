import { element, teamLabel } from '../dom.js';
import { inviteLink, ticketFragment } from '../links.js';
import { liveriesOf } from '../units/liveries.js';
import { counted, whoWon } from '../wording.js';
import { endBattle, recordingOf, ticketsOf } from './api.js';

/** @import { Battle, Tickets } from './api.js' */

const COPIED_MS = 2000;

/** One battle in the lobby's list. */
export class BattleCard {
  #state = element('span', {});
  #figures = element('p', { className: 'quiet' });
  #seats = element('ul', { className: 'seats', hidden: true });
  #buttons;

  /**
   * @param {Battle} battle
   * @param {(action: () => Promise<void>) => void} attempt runs an action and shows its failure
   */
  constructor({ id, name }, attempt) {
    /** @type {(label: string, className: string, action: () => Promise<void>) => HTMLButtonElement} */
    const button = (label, className, action) =>
      element('button', { className, onclick: () => attempt(action) }, label);
    const watch = button('Watch', '', async () => {
      location.hash = ticketFragment((await ticketsOf(id)).spectatorTicket);
    });
    const play = button('Play or invite', '', async () => {
      if (this.#seats.hidden) this.showSeats(await ticketsOf(id));
      else this.#seats.hidden = true;
    });
    const end = button('End', 'danger', async () => {
      if (confirm(`End “${name}” for everyone?`)) await endBattle(id);
    });
    const replay = element('a', { className: 'button', href: `#${new URLSearchParams({ recording: id })}` }, 'Replay');
    const save = button('Save', '', async () => download(await recordingOf(id), `${id}.recording`));
    this.#buttons = [play, watch, end];
    const title = element('div', { className: 'grow' }, element('h3', {}, name), this.#figures);
    const head = element('div', { className: 'row' }, title, this.#state, play, watch, replay, save, end);
    this.root = element('li', { className: 'card' }, head, this.#seats);
  }

  /** @param {Battle} battle */
  update({ id, state, units, clients, outcome }) {
    Object.assign(this.#state, { textContent: state, className: `badge ${state}` });
    const figures = [outcome ? whoWon(outcome.winners) : counted(units, 'unit'), `${clients} connected`, id];
    this.#figures.textContent = figures.join(' · ');
    // A battle that is over can be joined for a minute at most.
    for (const button of this.#buttons) button.disabled = outcome !== undefined;
    if (outcome) this.#seats.hidden = true;
  }

  /** @param {Tickets} tickets */
  showSeats({ url, seats, spectatorTicket }) {
    const teams = [...new Set(seats.map(({ team }) => team))];
    const liveries = liveriesOf(teams.map((name) => ({ name })));
    this.#seats.replaceChildren(
      ...seats.map(({ seat, team, ticket }) => {
        const label = teamLabel(seat === team ? seat : `${seat} (${team})`, liveries[teams.indexOf(team)]);
        return seatRow(label, 'Play', url, ticket);
      }),
      seatRow(teamLabel('Spectators', { main: 'transparent' }), 'Watch', url, spectatorTicket),
    );
    this.#seats.hidden = false;
  }
}

/** @type {(label: HTMLElement, verb: string, publicSocketUrl: string, ticket: string) => HTMLElement} */
const seatRow = (label, verb, publicSocketUrl, ticket) => {
  const link = element('input', {
    className: 'grow',
    readOnly: true,
    value: inviteLink(location.href, publicSocketUrl, ticket),
    ariaLabel: `Invite link for ${label.textContent}`,
  });
  link.onfocus = () => link.select();
  const copy = element('button', { className: 'copy' }, 'Copy invite');
  copy.onclick = async () => {
    copy.textContent = (await copyFrom(link)) ? 'Copied' : 'Press Ctrl+C';
    setTimeout(() => (copy.textContent = 'Copy invite'), COPIED_MS);
  };
  const join = element(
    'a',
    { className: verb === 'Play' ? 'button primary' : 'button', href: ticketFragment(ticket) },
    verb,
  );
  return element('li', { className: 'row' }, label, link, copy, join);
};

/**
 * The API wants its key in a header, which a plain link cannot give.
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const href = URL.createObjectURL(file);
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @param {HTMLInputElement} field */
async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API, unless it is on loopback.
    return document.execCommand('copy');
  }
}
