import { WebSocket } from 'ws';
import { connect } from '../../protocol/clients/js/src/index.js';

/** @import { BattleClient } from '../../protocol/clients/js/src/index.js' */
/** @import { Run } from './run.js' */

const MOVES_A_SECOND = 2;

/**
 * One visit of a good client, which is the shipped one. Any error, or any loss of its connection, fails the run.
 *
 * @param {Run} run
 * @param {string} url
 * @param {string} ticket
 * @param {number} seconds
 */
export async function play(run, url, ticket, seconds) {
  /** @type {BattleClient | undefined} */
  let client;
  let leaving = false;
  try {
    client = await connect(url, ticket, { WebSocket, encoding: Math.random() < 0.75 ? 'binary' : 'json' });
    client.on('state', () => leaving || run.fail(`a good client was dropped: ${client?.error?.message}`));
    client.on('error', ({ message }) => run.fail(`a good client got an error: ${message}`));
    client.on('frame', () => run.count('good frames'));
    client.subscribe({ overview: true, stats: true });
    for (let move = 0; move < seconds * MOVES_A_SECOND && !run.over; move++) {
      await act(run, client);
      await run.pause(1 / MOVES_A_SECOND);
    }
    run.count('good visits');
  } catch (error) {
    run.fail(`a good client failed: ${error}`);
  } finally {
    leaving = true;
    client?.close();
  }
}

/**
 * Looks somewhere else, and sends a few of its units there. The rules may refuse that, but must answer.
 *
 * @param {Run} run
 * @param {BattleClient} client
 */
async function act(run, client) {
  const { welcome, entities, turn } = client.picture;
  const own = [...entities.values()].filter(({ team }) => team === welcome.team).slice(0, turn ? 1 : 8);
  const x = run.between(0, welcome.map.width);
  const y = run.between(0, welcome.map.height);
  client.look({ x: x - 24, y: y - 16, width: 48, height: 32 });
  if (own.length === 0) return;
  const { ok } = await client.order({ units: own.map(({ id }) => id), action: 'move', x, y });
  run.count(ok ? 'orders taken' : 'orders refused by the rules');
  if (turn) await client.endTurn();
}
