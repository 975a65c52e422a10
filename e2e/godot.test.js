// The Godot 3 example in the real engine, headless and with its default buffers.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { WebSocketServer } from 'ws';
import { ROOT, startServer } from './server.js';

/** In JSON they take several times Godot's inbound buffer of 64 KiB. */
const ONLOOKERS = 3000;

const SCENARIO = {
  map: { width: 96, height: 96 },
  fog: false,
  abilities: { strike: { cooldown: '200ms', effects: [{ damage: 50 }] } },
  kinds: { knight: { speed: 10, brain: 'none', abilities: ['strike'] }, post: { brain: 'none', radius: 0 } },
  teams: [
    { name: 'röd', alliance: 'west', units: [{ kind: 'knight', count: 5, area: [34, 46, 3, 3] }] },
    { name: 'crowd', alliance: 'west', units: [{ kind: 'post', count: ONLOOKERS, area: [0, 0, 96, 40] }] },
    { name: 'blue', units: [{ kind: 'post', at: [48.5, 48.5] }] },
  ],
};

let server;
let home;

before(async () => {
  server = await startServer();
  home = await mkdtemp(join(tmpdir(), 'warhost-godot-'));
  // Godot writes logs beside the script.
  await cp(join(ROOT, 'examples/godot3'), home, { recursive: true });
});

after(async () => {
  await server?.stop();
  await rm(home, { recursive: true, force: true });
});

function charge(url, ticket) {
  const env = { PATH: process.env.PATH, HOME: home, LANG: 'en_US.UTF-8', WARHOST_URL: url, WARHOST_TICKET: ticket };
  const options = { cwd: home, env, timeout: 45_000 };
  return new Promise((resolve) => {
    execFile('godot3-server', ['-s', 'charge.gd'], options, (error, stdout, stderr) => {
      resolve({ status: error ? (error.code ?? error.signal) : 0, output: stdout + stderr });
    });
  });
}

/** Starts a mock server for the length of a test, and returns its address. */
async function answerHello(t, answer) {
  const mock = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.after(() => mock.close());
  mock.on('connection', (socket) => socket.once('message', () => answer(socket)));
  await once(mock, 'listening');
  return `ws://127.0.0.1:${mock.address().port}/ws`;
}

test('Godot joins a battle larger than its buffer, gives an order, and sees it won', async () => {
  const { url, seats } = await server.createBattle(SCENARIO);
  const { status, output } = await charge(url, seats[0].ticket);
  assert.equal(status, 0, output);
  assert.match(output, new RegExp(`^${ONLOOKERS + 6} entities in view\norder accepted\n`, 'm'));
  assert.match(output, new RegExp(`^won by \\[röd, crowd\\], with ${ONLOOKERS + 5} entities in view$`, 'm'));
  assert.doesNotMatch(output, /ERROR/);
});

test('Godot passes over props, cell effects and lights as they enter, change and leave', async (t) => {
  const samples = await readFile(join(ROOT, 'protocol/samples/current.txt'), 'utf8');
  const lastBattle = samples.slice(samples.lastIndexOf('both {"type":"welcome"'));
  const messages = [...lastBattle.matchAll(/^(?:both|json) (.*)$/gm)].map(([, message]) => message);
  const script = [...messages, JSON.stringify({ type: 'ended', winners: ['red'], reason: 'survived' })];
  const url = await answerHello(t, (socket) => script.forEach((message) => socket.send(message)));

  const { status, output } = await charge(url, 'ticket');
  assert.equal(status, 0, output);
  assert.match(output, /^won by \[red\], with 1 entities in view$/m, 'the squad, and not the door');
  assert.doesNotMatch(output, /ERROR/);
});

test('Godot follows a redirect, and passes over the error and the close after it', async (t) => {
  const { url, seats } = await server.createBattle(SCENARIO);
  const otherNode = await answerHello(t, (socket) => {
    socket.send(JSON.stringify({ type: 'redirect', url }));
    socket.send(JSON.stringify({ type: 'error', code: 'redirected', message: 'not here', retry: true }));
    socket.close();
  });
  const { status, output } = await charge(otherNode, seats[0].ticket);
  assert.equal(status, 0, output);
  assert.match(output, /^won by \[röd, crowd\]/m);
  assert.doesNotMatch(output, /ERROR/);
});

test('Godot learns why it was refused', async () => {
  const { url } = await server.createBattle(SCENARIO);
  const { status, output } = await charge(url, 'forged');
  assert.equal(status, 1, output);
  assert.match(output, /^bad-ticket: /m);
});
