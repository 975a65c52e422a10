import { byId, element, refill, say } from '../dom.js';
import { isEnemyTeam } from '../show.js';
import { objectiveText, skyText } from './phrases.js';

/** @import { Picture } from 'warhost-client' */

/**
 * The sky and the objectives.
 * @param {Picture} picture
 */
export function showSituation(picture) {
  const { sky, objectives } = picture;
  const aims = objectives
    .map((objective) => ({
      text: objectiveText(picture, objective),
      className: isEnemyTeam(picture, objective.holder) ? 'bad' : '',
    }))
    .filter(({ text }) => text);
  say('sky', sky ? skyText(sky) : '');
  refill('objectives', aims, () => aims.map(({ text, className }) => element('li', { className }, text)));
  byId('situation').hidden = !sky && aims.length === 0;
}
