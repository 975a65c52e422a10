// play.mjs
import { connect } from 'warhost-client';
import WebSocket from 'ws';

const { WARHOST_URL = 'http://127.0.0.1:8080', WARHOST_API_KEY } = process.env;

/** @type {(path: string, body: object) => Promise<any>} */
async function post(path, body) {
  const response = await fetch(WARHOST_URL + path, {
    method: 'POST',
    headers: { authorization: `Bearer ${WARHOST_API_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// Your backend creates the battle, and adds the witch that this player has hired.
const battle = await post('/api/battles', { scenario: 'magic' });
await post(`/api/battles/${battle.id}/commands`, {
  type: 'spawn',
  team: 'heroes',
  units: [{ kind: 'witch', at: [0.5, 2.5] }],
});

// Your client needs only the address and its seat's ticket.
const client = await connect(battle.url, battle.seats[0].ticket, { WebSocket });
const { picture } = client;

/** @type {(team: string) => import('warhost-client').Entity[]} */
const unitsOf = (team) => [...picture.entities.values()].filter((unit) => unit.team === team);

/** @param {import('warhost-client').Entity} hero */
async function strike(hero) {
  const ability = hero.kind === 'witch' ? 'spark' : 'sword';
  for (const enemy of unitsOf('undead')) {
    const preview = await client.preview({ unit: hero.id, ability, target: enemy.id });
    const hit = preview?.ok && !preview.obstacle && preview.hits?.[0];
    if (hit) {
      console.log(`${ability} on ${enemy.kind}: ${hit.damage.min} to ${hit.damage.max}`);
      await client.order({ units: [hero.id], action: 'ability', ability, target: enemy.id });
      return;
    }
  }
}

async function playTurn() {
  if (!picture.turn?.waitingFor?.includes('heroes')) return;
  for (const hero of unitsOf('heroes')) await strike(hero);
  if (!picture.ended) await client.endTurn();
}

client.on('turn', playTurn);
playTurn();
client.on('ended', ({ winners }) => {
  console.log(`won by ${winners.join(', ')}`);
  process.exit();
});
