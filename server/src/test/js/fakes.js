// A client with no server, for Ann of the red team. Pink is her ally, and blue the enemy.
import { Commander } from '../../main/resources/web/play/commander.js';
import { Armies } from '../../main/resources/web/units/armies.js';

const ability = (index, name, more) => ({
  index,
  name,
  range: 6,
  minRange: 0,
  shape: 'single',
  radius: 0,
  targets: ['enemies'],
  automatic: true,
  atPlace: false,
  cooldownTicks: 0,
  cost: { actions: 1, moves: 0, energy: 0, health: 0 },
  ...more,
});
export const BOW = ability(0, 'bow', { minRange: 2 });
export const BOMB = ability(1, 'bomb', { shape: 'circle', radius: 2, automatic: false, atPlace: true });
export const KNIFE = ability(2, 'knife', { range: 1.5 });
export const MEND = ability(3, 'mend', { targets: ['friends', 'self'], automatic: false });

const named = (kinds) => new Map(Object.entries(kinds).map(([name, kind], index) => [name, { name, index, ...kind }]));
const byId = (entities, type) => new Map(entities.filter((each) => each.type === type).map((each) => [each.id, each]));

export const unit = (id, team, x, y, more) => ({
  id,
  type: 'unit',
  kind: 'archer',
  team,
  x,
  y,
  drawX: x,
  drawY: y,
  radius: 0.4,
  health: 30,
  maxHealth: 30,
  owner: null,
  inside: null,
  members: null,
  statuses: [],
  cooldowns: [],
  energy: null,
  actions: 1,
  moves: 4,
  ...more,
});

export const turn = (turnId, team, more) => ({
  turnId,
  round: 1,
  team,
  waitingFor: team === 'red' ? ['ann'] : [],
  ...more,
});

export function fakeClient(pacing, entities) {
  const teams = ['red', 'pink', 'blue'].map((name, i) => ({ name, side: i >> 1 }));
  const map = { width: 40, height: 20, grounds: [{ name: 'grass', walkable: true, cost: 1 }] };
  const picture = {
    welcome: { seat: 'ann', team: 'red', teams, map, pacing, tickRate: 20, roundTicks: 120 },
    tick: 0,
    terrain: new Uint8Array(map.width * map.height),
    entities: byId(entities, 'unit'),
    props: byId(entities, 'prop'),
    cells: byId(entities, 'cell'),
    lights: byId(entities, 'light'),
    kinds: named({
      archer: { carries: 0, abilities: [BOW] },
      sapper: { carries: 0, abilities: [BOW, BOMB] },
      ranger: { carries: 0, abilities: [BOW, KNIFE, MEND] },
      cart: { carries: 2, abilities: [] },
    }),
    propKinds: named({ tree: { blocks: true, blocksSight: true, cover: 0.25, health: 20 } }),
    cellKinds: named({ fire: { harmful: true, cost: 1 } }),
    lightKinds: named({
      lamp: { radius: 3, shadows: true },
      beam: { radius: 1, beamX: -10, beamY: 5, shadows: false },
    }),
    seats: { state: 'running' },
    turn: pacing === 'turns' ? turn(1, 'red') : null,
    ended: null,
  };
  const listeners = [];
  return {
    picture,
    on: (type, listener) => listeners.push({ type, listener }),
    tell(type, notice) {
      if (type === 'turn' || type === 'ended') picture[type] = notice;
      for (const each of listeners) if (each.type === type) each.listener(notice);
    },
  };
}

/** A commander on that client, whose commands are listed as they would go on the wire and all get one result. */
export function commanding(client, result = { ok: true }) {
  const [orders, refusals, diversions] = [[], [], []];
  const send = async (command) => orders.push(JSON.parse(JSON.stringify(command))) && result;
  const feedback = {
    ordered() {},
    called() {},
    diverted: (place) => diversions.push(place),
    refused: (text) => refusals.push(text),
  };
  const sender = { order: send, endTurn: (turnId) => send({ ended: turnId }) };
  const commander = new Commander(sender, client, new Armies(client.picture), feedback);
  return { ...client, commander, orders, refusals, diversions, selected: () => commander.units.map(({ id }) => id) };
}
