import { isEnemyTeam, kindOf } from '../show.js';
import { liveriesOf } from './liveries.js';

/** @import { Entity, Picture } from 'warhost-client' */

/** Who is who, from where this client sits. */
export class Armies {
  #picture;
  #teamIndexes;

  /** @param {Pick<Picture, 'welcome' | 'kinds'>} picture */
  constructor(picture) {
    this.#picture = picture;
    this.#teamIndexes = new Map(picture.welcome.teams.map(({ name }, index) => [name, index]));
    this.liveries = liveriesOf(picture.welcome.teams);
  }

  /** @param {string} team */
  indexOf(team) {
    return /** @type {number} */ (this.#teamIndexes.get(team));
  }

  /** @param {string} team */
  liveryOf(team) {
    return this.liveries[this.indexOf(team)];
  }

  /** @param {Entity} unit */
  kindOf(unit) {
    return kindOf(unit, this.#picture.kinds);
  }

  /** @param {Entity} unit */
  isMine({ team, owner }) {
    const { welcome } = this.#picture;
    return team === welcome.team && (owner === null || owner === welcome.seat);
  }

  /**
   * @param {Entity} carrier
   * @param {Entity} unit
   */
  isCarrierFor(carrier, unit) {
    return (
      this.kindOf(carrier).carries > 0 &&
      !this.isEnemy(carrier) &&
      this.kindOf(unit).carries === 0 &&
      unit.inside === null
    );
  }

  /** @param {Entity} unit */
  isEnemy(unit) {
    return isEnemyTeam(this.#picture, unit.team);
  }
}
