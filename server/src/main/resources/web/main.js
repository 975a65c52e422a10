import { readFragment, withoutKey } from './links.js';
import { rememberKey } from './lobby/api.js';
import { openLobby } from './lobby/lobby.js';
import { openBattle } from './play/battle.js';
import { openReplay } from './replay/picker.js';

const { key, ticket, recording } = readFragment(location.hash);
if (key !== null) {
  rememberKey(key);
  // Out of the address bar, where it would be shared along with the link or the screen.
  history.replaceState(null, '', withoutKey(location.href));
}

// One load shows one screen, so nothing of a battle can outlive it.
addEventListener('hashchange', () => location.reload());
if (ticket) openBattle(ticket);
else if (recording !== null) openReplay(recording);
else openLobby();
