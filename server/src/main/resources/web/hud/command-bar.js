import { byId, element, refill } from '../dom.js';
import { inTurns } from '../show.js';
import { cooldownOf, isDeploying, shortageOf } from '../turns/readiness.js';
import { whole } from '../wording.js';
import { abilityText, duration, healthText, statusText, tenths } from './phrases.js';
import { portraitOf } from './portrait.js';

/** @import { Ability, Entity, Picture } from 'warhost-client' */
/** @import { Commander } from '../play/commander.js' */
/** @import { Aim } from '../play/intent.js' */
/** @import { Scene } from '../scene/scene.js' */

const NUMBER_KEYS = 9;

/** The selected units, and a button for each thing that they can do. */
export class CommandBar {
  /** @type {{button: HTMLButtonElement, aim: Aim, note?: HTMLElement}[]} */
  #aimButtons = [];
  /** @type {{version: number, abilities: Ability[]}} */
  #known = { version: -1, abilities: [] };
  #commander;
  #picture;
  #scene;

  /**
   * @param {Commander} commander
   * @param {Picture} picture
   * @param {Scene} scene
   */
  constructor(commander, picture, scene) {
    this.#commander = commander;
    this.#picture = picture;
    this.#scene = scene;
  }

  update() {
    const { selection, units, aiming } = this.#commander;
    byId('commands').hidden = units.length === 0 || this.#picture.ended !== null;
    if (units.length === 0) return;
    if (this.#known.version !== selection.version) {
      this.#known = { version: selection.version, abilities: this.#commander.abilities };
    }
    refill('selected', selection.version, () => this.#portraits(units));
    this.#showFigures(units.length === 1 ? units[0] : null);
    this.#showActions(units);
    for (const { button, aim, note } of this.#aimButtons) {
      const pressed = String(aiming !== null && keyOf(aiming) === keyOf(aim));
      if (button.ariaPressed !== pressed) button.ariaPressed = pressed;
      const text = note && typeof aim === 'object' && units.length === 1 ? this.#hindrance(units[0], aim) : '';
      if (note && note.textContent !== text) note.textContent = text;
    }
  }

  /** @param {Entity[]} units */
  #portraits(units) {
    /** @type {Map<string, {unit: Entity, count: number}>} */
    const kinds = new Map();
    for (const unit of units) kinds.set(unit.kind, { unit, count: (kinds.get(unit.kind)?.count ?? 0) + 1 });
    return [...kinds.values()].map(({ unit, count }) =>
      element(
        'li',
        {},
        portraitOf(unit, this.#scene),
        units.length === 1 ? element('b', {}, unit.kind) : `${unit.kind} × ${whole(count)}`,
      ),
    );
  }

  /** @param {Entity | null} unit */
  #showFigures(unit) {
    const picture = this.#picture;
    const points = unit && inTurns(picture) && !isDeploying(picture);
    const most = unit ? this.#scene.armies.kindOf(unit).energy : 0;
    const figures = Object.entries({
      Health: unit && healthText(unit),
      Members: unit?.members && `${unit.members}/${this.#scene.armies.kindOf(unit).squad}`,
      Actions: points && String(unit.actions ?? 0),
      Moves: points && String(tenths(unit.moves ?? 0)),
      Energy: most > 0 && whole(unit?.energy ?? 0),
    }).filter(([, value]) => value);
    refill('figures', figures, () =>
      figures.map(([name, value]) =>
        element('li', { className: name.toLowerCase() }, `${name} `, element('b', {}, String(value))),
      ),
    );
    const statuses = (unit?.statuses ?? []).map((status) => ({
      text: statusText(picture, status),
      harmful: picture.statusKinds.get(status.name)?.harmful,
    }));
    refill('statuses', statuses, () =>
      statuses.map(({ text, harmful }) => element('li', { className: harmful ? 'bad' : 'good' }, text)),
    );
  }

  /** @param {Entity[]} units */
  #showActions(units) {
    const commander = this.#commander;
    const { armies } = this.#scene;
    const picture = this.#picture;
    const abilities = isDeploying(picture) ? [] : this.#known.abilities;
    const anyCarrier = !isDeploying(picture) && [...picture.kinds.values()].some(({ carries }) => carries > 0);
    const passengers = anyCarrier ? commander.passengers : [];
    const mayEnter = anyCarrier && [...picture.entities.values()].some((other) => armies.isCarrierFor(other, units[0]));
    const mayLeave = passengers.length > 0 || units[0].inside !== null;

    // Units die all through a fight, and replacing a button between press and release would lose the click.
    refill('actions', [abilities.map(keyOf), passengers.map(({ id }) => id), mayEnter, mayLeave], () => {
      this.#aimButtons = [];
      const moving = inTurns(picture)
        ? []
        : [
            this.#aimButton('Attack-move', 'A', 'attack-move'),
            button('Stop', 'S', () => commander.halt('stop')),
            button('Hold', 'H', () => commander.halt('hold')),
          ];
      return [
        ...moving,
        ...abilities.map((ability, i) => this.#aimButton(ability.name, i < NUMBER_KEYS ? String(i + 1) : '', ability)),
        ...(mayEnter ? [this.#aimButton('Go inside', 'G', 'enter')] : []),
        ...(mayLeave ? [button(passengers.length > 0 ? 'Unload' : 'Come out', 'L', () => commander.unload())] : []),
        ...passengers.map((unit) => button(`${unit.kind} inside`, '', () => commander.call(unit))),
      ];
    });
  }

  /**
   * @param {string} label
   * @param {string} key
   * @param {Aim} aim
   */
  #aimButton(label, key, aim) {
    const made = button(label, key, () => this.#commander.aim(aim));
    const note = typeof aim === 'object' ? made.appendChild(element('small', {})) : undefined;
    if (typeof aim === 'object') made.title = abilityText(this.#picture, aim);
    this.#aimButtons.push({ button: made, aim, note });
    return made;
  }

  /**
   * @param {Entity} unit
   * @param {Ability} ability
   */
  #hindrance(unit, ability) {
    const cooldown = cooldownOf(this.#picture, unit, ability);
    const shortage = shortageOf(unit, ability);
    return cooldown > 0 ? `in ${duration(this.#picture, cooldown)}` : shortage ? `needs ${shortage}` : '';
  }
}

/** @param {Aim} aim */
function keyOf(aim) {
  return typeof aim === 'object' ? aim.index : aim;
}

/** @type {(label: string, key: string, onclick: () => void) => HTMLButtonElement} */
const button = (label, key, onclick) => element('button', { onclick }, `${label} `, key && element('kbd', {}, key));
