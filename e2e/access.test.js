// An operator's setup, on the built jar: TLS, a list of origins, notices, a removed player, and a crash.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, before, test } from 'node:test';
import WebSocket from 'ws';
import { ROOT, startServer } from './server.js';

/** @import { AddressInfo } from 'node:net' */

const TLS = join(ROOT, 'server/src/test/resources/tls');
const NOTICE_SECRET = `whsec_${randomBytes(32).toString('base64')}`;
const URL_TOKEN = randomBytes(8).toString('hex');
const DUEL = {
  pacing: 'turns',
  map: { width: 8, height: 8 },
  kinds: { pawn: { brain: 'none' } },
  teams: [
    { name: 'red', units: [{ kind: 'pawn', at: [1.5, 1.5], ref: 'hero' }] },
    { name: 'blue', units: [{ kind: 'pawn', at: [5.5, 5.5] }] },
  ],
};

/** Keeps what comes, so that a test can ask for it before or after. */
class Inbox extends EventEmitter {
  /** @type {any[]} */
  #unread = [];

  /** @param {unknown} message */
  add(message) {
    this.#unread.push(message);
    this.emit('message');
  }

  /** @param {...string} types */
  async next(...types) {
    for (;;) {
      if (this.#unread.length === 0) await once(this, 'message', { signal: AbortSignal.timeout(30_000) });
      const message = this.#unread.shift();
      if (types.includes(message.type)) return message;
    }
  }
}

const notices = new Inbox();
let backendStatus = 204;
const backend = createServer(async (request, response) => {
  const body = await text(request);
  response.writeHead(backendStatus).end();
  notices.add({ ...verifyNotice(NOTICE_SECRET, request.headers, body), deliveryId: request.headers['webhook-id'] });
});

/** @type {(secret: string, headers: object, body: string) => any} The manual's own code. */
let verifyNotice;
/** @type {Awaited<ReturnType<typeof startServer>>} */
let server;
let data = '';

before(async () => {
  const manual = await readFile(join(ROOT, 'docs/access.md'), 'utf8');
  const [, code] = /```js\n(.*?)```/s.exec(manual) ?? [];
  ({ verifyNotice } = await import(`data:text/javascript,${encodeURIComponent(code)}`));
  assert.ok(process.env.NODE_EXTRA_CA_CERTS, 'Node must trust the test certificate: see `e2e` in package.json');
  data = await mkdtemp(join(tmpdir(), 'warhost-access-'));
  await once(backend.listen(0, '127.0.0.1'), 'listening');
  server = await start();
});

after(async () => {
  await server?.stop();
  backend.close();
  await rm(data, { recursive: true, force: true });
});

function start() {
  const { port } = /** @type {AddressInfo} */ (backend.address());
  return startServer({
    javaArgs: ['-Dwarhost.commands=debug'],
    args: [
      '--no-demo',
      `--data=${data}`,
      `--tls-cert=${join(TLS, 'ec.crt')}`,
      `--tls-key=${join(TLS, 'ec.key')}`,
      '--allowed-origins=https://play.example',
      `--notice-url=http://127.0.0.1:${port}/notices?token=${URL_TOKEN}`,
      `--notice-secret=${NOTICE_SECRET}`,
    ],
  });
}

/**
 * @param {string} ticket
 * @param {string} [origin]
 */
async function hello(ticket, origin = 'https://play.example') {
  const socket = new WebSocket(`${server.origin.replace('http', 'ws')}/ws`, { origin });
  const inbox = new Inbox();
  /** @param {object} message */
  const send = (message) => socket.send(JSON.stringify(message));
  socket.onmessage = ({ data }) => inbox.add(JSON.parse(String(data)));
  socket.onopen = () => send({ type: 'hello', protocol: 1, ticket });
  const first = await inbox.next('welcome', 'error');
  return { answer: first.code ?? first.type, inbox, send };
}

test('a removed player stays out, and the backend hears of turns and of the end, through a crash', async () => {
  const battle = await server.createBattle(DUEL);
  const [red, blue] = battle.seats.map((seat) => seat.ticket);
  /** @param {object} whom */
  const revoke = (whom) => server.api('POST', `/api/battles/${battle.id}/revoke`, whom);
  assert.match(battle.url, /^wss:/);
  assert.equal((await hello(red, 'https://other.example')).answer, 'bad-origin');
  assert.equal((await hello(red.slice(0, -2))).answer, 'bad-ticket');
  assert.deepEqual((await notices.next('turn')).turn.waitingFor, ['red']);

  const [removed, bystander, watcher] = await Promise.all([red, blue, battle.spectatorTicket].map((t) => hello(t)));
  await assert.rejects(revoke({ seat: 'green' }), /400.*no seat/);
  await assert.rejects(revoke({}), /400.*expected/);
  const successor = await revoke({ seat: 'red' });
  const { code, retry } = await removed.inbox.next('error');
  assert.deepEqual([code, retry], ['revoked', false]);
  await revoke({ role: 'spectator' });
  assert.equal((await watcher.inbox.next('error')).code, 'revoked');

  backendStatus = 503;
  (await hello(successor.ticket)).send({ type: 'end-turn', seq: 1 });
  const refused = await notices.next('turn');
  assert.deepEqual([refused.turn.waitingFor, refused.deliveryId], [['blue'], refused.id]);
  assert.deepEqual(await notices.next('turn'), refused);
  bystander.send({ type: 'ready', seq: 1 });
  assert.equal((await bystander.inbox.next('result', 'error')).type, 'result');

  const crashed = server;
  process.kill(Number(crashed.pid), 'SIGKILL');
  await crashed.stop();
  backendStatus = 204;
  server = await start();
  assert.deepEqual(await notices.next('turn'), refused);
  assert.equal((await hello(red)).answer, 'revoked');
  assert.equal((await hello(battle.spectatorTicket)).answer, 'revoked');
  assert.equal((await hello(successor.ticket)).answer, 'welcome');

  (await hello(blue)).send({ type: 'resign', seq: 2 });
  const { outcome } = (await notices.next('ended')).battle;
  assert.deepEqual([outcome.winners, outcome.units[0].ref], [['red'], 'hero']);

  assert.equal(
    (await fetch(`${server.origin}/api/battles`, { headers: { authorization: `Bearer ${red}` } })).status,
    401,
  );
  const output = crashed.output() + server.output();
  assert.match(output, /was not delivered/);
  const ticketSecret = (await readFile(join(data, 'ticket-secret'), 'utf8')).trim();
  // Every ticket begins with "eyJ".
  for (const secret of ['eyJ', crashed.key, server.key, ticketSecret, NOTICE_SECRET.slice(6), URL_TOKEN]) {
    assert.ok(!output.includes(secret), `the output holds ${secret}`);
  }
});

test("the manual's check refuses a notice that is stale or wrongly signed", () => {
  const headers = { 'webhook-id': 'a', 'webhook-signature': 'v1,AAAA' };
  const now = Math.floor(Date.now() / 1000);
  assert.throws(() => verifyNotice(NOTICE_SECRET, { ...headers, 'webhook-timestamp': now }, '{}'), /signature/);
  assert.throws(() => verifyNotice(NOTICE_SECRET, { ...headers, 'webhook-timestamp': now - 600 }, '{}'), /stale/);
});
