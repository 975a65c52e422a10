import { connect } from '../src/index.js';

export const WELCOME = {
  type: 'welcome',
  battle: 'b',
  name: 'Ford',
  state: 'running',
  seat: 'red',
  team: 'red',
  tick: 0,
  tickRate: 20,
  map: { width: 4, height: 2, grounds: [] },
  teams: [
    { name: 'red', side: 0 },
    { name: 'blue', side: 1 },
  ],
  fog: true,
  camera: { x: 0, y: 0, width: 4, height: 2 },
  maxCamera: 128,
  lastSeq: 0,
};

const SOLDIER = { type: 'kind', index: 0, name: 'soldier', health: 100, radius: 0.4, abilities: [] };

export const unit = (id, x, y) => ({ id, type: 'unit', kind: 'soldier', team: 'red', x, y, health: 100 });

/** Stands in for the global clock and timers during one test. */
class FakeClock {
  nowMs = 0;
  timers = new Set();

  constructor({ mock }) {
    const start = (run, delayMs, repeats) => {
      const timer = { run, dueMs: this.nowMs + delayMs, periodMs: repeats ? delayMs : null };
      this.timers.add(timer);
      return timer;
    };
    mock.method(performance, 'now', () => this.nowMs);
    mock.method(globalThis, 'setTimeout', (run, delayMs) => start(run, delayMs, false));
    mock.method(globalThis, 'setInterval', (run, delayMs) => start(run, delayMs, true));
    mock.method(globalThis, 'clearTimeout', (timer) => this.timers.delete(timer));
    mock.method(globalThis, 'clearInterval', (timer) => this.timers.delete(timer));
  }

  /** Runs the timers that fall due. One that is overdue, because a test set `nowMs`, runs once, as in a browser. */
  pass(ms) {
    const endMs = this.nowMs + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ dueMs }) => dueMs <= endMs).sort((a, b) => a.dueMs - b.dueMs);
      if (!next) break;
      this.nowMs = Math.max(this.nowMs, next.dueMs);
      if (next.periodMs) next.dueMs = this.nowMs + next.periodMs;
      else this.timers.delete(next);
      next.run();
    }
    this.nowMs = endMs;
  }
}

/** The test plays the server through it. */
class FakeSocket {
  closed = false;
  #sent = [];

  send(text) {
    this.#sent.push(JSON.parse(text));
  }

  close() {
    this.closed = true;
  }

  sent(type) {
    return this.#sent.filter((message) => message.type === type);
  }

  /** An object goes as JSON text, and a Buffer as a binary message. */
  deliver(...messages) {
    for (const message of messages) {
      if (Buffer.isBuffer(message)) this.onmessage({ data: Uint8Array.from(message).buffer });
      else this.onmessage({ data: typeof message === 'string' ? message : JSON.stringify(message) });
    }
  }

  frame(tick, fields) {
    this.deliver({ type: 'frame', tick, ...fields });
  }

  admit({ enter = [], ...welcome } = {}) {
    this.onopen();
    this.deliver({ ...WELCOME, ...welcome }, SOLDIER);
    this.frame(welcome.tick ?? 0, { reset: true, enter });
    this.deliver({ type: 'synced' });
  }

  drop() {
    this.onclose({ code: 1006 });
  }
}

export function dial(t, options, { url: first = 'ws://test/ws', blocked } = {}) {
  const clock = new FakeClock(t);
  const sockets = [];
  class WebSocket extends FakeSocket {
    constructor(url) {
      super();
      if (url === blocked) throw new Error('blocked');
      this.url = url;
      this.openedAtMs = clock.nowMs;
      sockets.push(this);
    }
  }
  const joining = connect(first, 'ticket', { WebSocket, ...options });
  return { clock, sockets, socket: sockets[0], joining };
}

export async function join(t, { options, ...admission } = {}) {
  const world = dial(t, options);
  world.socket.admit(admission);
  return { ...world, client: await world.joining };
}

export function record(client, type) {
  const notices = [];
  client.on(type, (notice) => notices.push(notice));
  return notices;
}

/** Numbers from 0 to 1 that are the same on every run. */
export function seededRandom(seed) {
  return () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
}
