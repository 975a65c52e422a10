import { byId, element, refill, say } from '../dom.js';
import { hasPointsLeft, isDeploying, isMyTurn } from '../turns/readiness.js';
import { clock } from '../wording.js';
import { turnTitle, unitText } from './phrases.js';
import { portraitOf } from './portrait.js';

/** @import { Entity } from 'warhost-client' */
/** @import { Commander } from '../play/commander.js' */
/** @import { Scene } from '../scene/scene.js' */
/** @import { Show } from '../show.js' */

const MAX_IN_ROSTER = 12;
const HURRY_SECONDS = 10;
const BANNER_MS = 1500;

/** Whose turn it is, the round and the clock, the units that take part, and the button that ends the turn. */
export class TurnPanel {
  #byInitiative = false;
  /** @type {number | undefined} */
  #announcedId;
  #picture;
  #commander;
  #scene;

  /**
   * @param {Show} show
   * @param {Commander} commander
   * @param {Scene} scene
   */
  constructor(show, commander, scene) {
    this.#picture = show.picture;
    this.#commander = commander;
    this.#scene = scene;
    byId('end-turn').onclick = () => commander.endTurn();
  }

  /** @param {number} nowMs */
  update(nowMs) {
    const picture = this.#picture;
    const { turn, ended, welcome } = picture;
    byId('turn').hidden = !turn || ended !== null;
    if (!turn || ended) return;
    const mine = isMyTurn(picture);
    this.#byInitiative ||= turn.unit !== undefined;
    if (turn.turnId !== this.#announcedId) this.#announce(turn.turnId, turn.team);

    say('round', turn.round > 0 ? `Round ${turn.round}` : '');
    say('turn-title', turnTitle(picture));
    const seconds = turn.endsAtMs === null ? null : Math.ceil(Math.max(turn.endsAtMs - nowMs, 0) / 1000);
    say('turn-clock', seconds === null ? '' : clock(seconds));
    byId('turn-clock').classList.toggle('bad', mine && seconds !== null && seconds <= HURRY_SECONDS);
    const others = turn.waitingFor.filter((seat) => seat !== welcome.seat);
    say('turn-waiting', others.length > 0 && others.join() !== turn.team ? `Waiting for ${others.join(', ')}` : '');

    const button = /** @type {HTMLButtonElement} */ (byId('end-turn'));
    if (button.disabled === mine) button.disabled = !mine;
    byId('end-turn').hidden = welcome.seat === null;
    say('end-turn-label', isDeploying(picture) ? 'Ready' : 'End turn');
    this.#showRoster();
  }

  /**
   * @param {number} turnId
   * @param {string | undefined} team
   */
  #announce(turnId, team) {
    this.#announcedId = turnId;
    byId('battle').style.setProperty(
      '--acting',
      team === undefined ? 'var(--gold)' : this.#scene.armies.liveryOf(team).main,
    );
    // Under initiative the turn changes too often for every one to be announced.
    if (this.#byInitiative && !isMyTurn(this.#picture)) return;
    say('herald', turnTitle(this.#picture));
    byId('herald').animate({ opacity: [0, 1, 1, 1, 1, 0] }, BANNER_MS);
  }

  /** The player's units, or under initiative all that are seen, from the one whose turn it is. */
  #showRoster() {
    const picture = this.#picture;
    const { armies } = this.#scene;
    const commander = this.#commander;
    const entries = (this.#byInitiative ? this.#inOrderOfPlay() : commander.army)
      .slice(0, MAX_IN_ROSTER)
      .map((unit) => ({
        unit,
        selected: commander.selection.has(unit.id),
        fresh: armies.isMine(unit) ? hasPointsLeft(picture, unit) : unit.id === picture.turn?.unit,
      }));
    const shown = entries.map(({ unit, selected, fresh }) => [unit.id, unit.team, unit.health, selected, fresh]);
    refill('roster', shown, () =>
      entries.map(({ unit, selected, fresh }) => {
        const title = unitText(picture, unit);
        const onclick = () => (armies.isMine(unit) ? commander.call(unit) : this.#scene.camera.reveal(unit));
        const properties = {
          title,
          ariaLabel: title,
          ariaPressed: String(selected),
          className: fresh ? '' : 'spent',
          onclick,
        };
        const button = element('button', properties, portraitOf(unit, this.#scene));
        button.style.setProperty('--share', `${(100 * unit.health) / unit.maxHealth}%`);
        return button;
      }),
    );
  }

  /** The server does not send the order, so this goes by the initiative of each kind. */
  #inOrderOfPlay() {
    const initiative = (/** @type {Entity} */ unit) => this.#scene.armies.kindOf(unit).initiative;
    const units = [...this.#picture.entities.values()].sort((a, b) => initiative(b) - initiative(a) || a.id - b.id);
    const acting = Math.max(
      units.findIndex(({ id }) => id === this.#picture.turn?.unit),
      0,
    );
    return [...units.slice(acting), ...units.slice(0, acting)];
  }
}
