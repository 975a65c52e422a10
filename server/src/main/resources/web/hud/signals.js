import { byId, element, teamLabel } from '../dom.js';
import { beacon } from '../scene/effects.js';
import { report } from './notices.js';

/** @import { BattleClient, ReceivedSignal } from 'warhost-client' */
/** @import { Point } from '../maths.js' */
/** @import { Minimap } from '../scene/minimap.js' */
/** @import { Scene } from '../scene/scene.js' */

const BEACON_PIXELS = 34;
const LISTED_MS = 15_000;
const MAX_LISTED = 6;

/** Pings and lines of chat, to the player's side or to all. */
export class Signals {
  #client;
  #scene;
  #minimap;

  /**
   * @param {BattleClient} client
   * @param {Scene} scene
   * @param {Minimap} minimap
   */
  constructor(client, scene, minimap) {
    this.#client = client;
    this.#scene = scene;
    this.#minimap = minimap;
    client.on('signal', (signal) => this.#show(signal));
    byId('toggle-chat').hidden = client.picture.welcome.seat === null;

    const form = /** @type {HTMLFormElement} */ (byId('chat'));
    form.addEventListener('keydown', ({ key }) => key === 'Escape' && byId('toggle-chat').click());
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const fields = new FormData(form);
      const text = String(fields.get('text')).trim();
      if (text !== '') report(client.signal({ to: fields.has('all') ? 'all' : 'team', name: 'chat', text }));
      /** @type {HTMLInputElement} */ (byId('chat-text')).value = '';
      byId('toggle-chat').click();
    });
  }

  /**
   * @param {Point} place
   * @param {boolean} toAll
   */
  ping({ x, y }, toAll) {
    if (this.#client.picture.welcome.seat !== null) {
      report(this.#client.signal({ to: toAll ? 'all' : 'team', name: 'ping', x, y }));
    }
  }

  /** @param {ReceivedSignal} signal */
  #show({ seat, team, to, name, x, y, text }) {
    const { armies, air, camera } = this.#scene;
    const livery = armies.liveryOf(team);
    const said = element('span', {}, text ?? name);
    const line = element(
      'li',
      { className: 'panel' },
      teamLabel(seat, livery),
      element('span', { className: 'quiet' }, ` to ${to}: `),
      said,
    );
    if (x !== undefined && y !== undefined) {
      air.add(beacon({ x, y }, livery.light, BEACON_PIXELS / camera.pixelsPerCell, seat), performance.now());
      this.#minimap.mark({ x, y }, livery.light);
      line.append(' ', element('button', { onclick: () => camera.centreOn({ x, y }) }, 'Show'));
    }
    const list = byId('signals');
    list.append(line);
    if (list.children.length > MAX_LISTED) list.firstElementChild?.remove();
    setTimeout(() => line.remove(), LISTED_MS);
  }
}
