import { Addresses } from './addresses.js';
import { BackOff } from './back-off.js';
import { Camera } from './camera.js';
import { Commands } from './commands.js';
import { Connection, MAX_SERVER_MESSAGE_BYTES } from './connection.js';
import { WarhostError } from './error.js';
import { Listeners } from './listeners.js';
import { Mirror } from './mirror.js';
import { Queries } from './queries.js';
import { endTurnMessage, orderMessage, previewMessage, reachMessage, signalMessage } from './requests.js';

/** @import { Order, PreviewQuery, ReachQuery, Rectangle, ServerMessage, Signal, Topics, Welcome } from './messages.js' */
/** @import { BattleClient, Options } from './types.js' */

/** How long a first connect waits for a battle that is between two nodes. */
const JOIN_PATIENCE_MS = 30_000;

/** A connection that is lost sooner counts as a failed attempt, so that a server that keeps closing is not hammered. */
const STEADY_MS = 10_000;

/**
 * Joins a battle, and resolves once there is a picture to draw. It rejects if this first attempt fails, though it
 * follows redirects and waits for a battle that is moving. From then on the client reconnects by itself.
 *
 * @param {string} url the battle's `url`, such as `ws://127.0.0.1:8080/ws`
 * @param {string} ticket
 * @param {Options} [options]
 * @returns {Promise<BattleClient>}
 */
export function connect(url, ticket, options = {}) {
  return new Promise((resolve, reject) => void new Client(url, ticket, options, { resolve, reject }));
}

/** What outlasts a connection: the picture, the camera, the topics and the unanswered commands and queries. */
class Client {
  /** @type {BattleClient['state']} */
  state = 'reconnecting';
  /** @type {WarhostError | null} */
  error = null;
  receivedBytes = 0;

  #listeners = new Listeners();
  #commands = new Commands();
  #queries = { preview: new Queries(), reach: new Queries() };
  #camera = new Camera();
  /** @type {object | null} */
  #subscription = null;
  /** @type {Mirror | null} */
  #mirror = null;
  /** @type {Connection | null} */
  #connection = null;
  /** @type {number | null} */
  #welcomedAtMs = null;
  #createdAtMs = performance.now();
  #backOff = new BackOff();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextRound;
  /** @type {{resolve: (client: BattleClient) => void, reject: (error: Error) => void} | null} */
  #joining;
  #addresses;
  #openSocket;
  #hello;
  #smoothingMs;

  /**
   * @param {string} url
   * @param {string} ticket
   * @param {Options} options
   * @param {{resolve: (client: BattleClient) => void, reject: (error: Error) => void}} joining
   */
  constructor(url, ticket, options, joining) {
    const { encoding = 'binary', window = 16 * MAX_SERVER_MESSAGE_BYTES, smoothingMs = 100, camera } = options;
    const Socket = options.WebSocket ?? globalThis.WebSocket;
    if (!Socket) {
      throw new TypeError(
        "there is no global WebSocket: use Node 22 or later, or pass the 'ws' package's as the WebSocket option",
      );
    }
    if (!Number.isFinite(smoothingMs) || smoothingMs < 0) {
      throw new TypeError(`smoothingMs must be 0 or more, not ${smoothingMs}`);
    }
    if (camera) this.#camera.look(camera);
    this.#addresses = new Addresses(url);
    this.#openSocket = () => /** @type {WebSocket} */ (new Socket(this.#addresses.current));
    // Not a secret, and crypto.randomUUID is missing on a page that came over plain HTTP.
    const clientId = Math.random().toString(36).slice(2);
    this.#hello = { type: 'hello', protocol: 1, ticket, encoding, window, clientId, reconnect: false };
    this.#smoothingMs = smoothingMs;
    this.#joining = joining;
    this.#open();
  }

  get picture() {
    return this.#welcomedMirror.picture;
  }

  drawList(timeMs = performance.now()) {
    return this.#welcomedMirror.drawList(timeMs);
  }

  /** @param {Rectangle} camera */
  look(camera) {
    this.#camera.look(camera);
  }

  /** @param {Topics} topics */
  subscribe({ overview, sight, view, stats }) {
    this.#subscription = { type: 'subscribe', overview, sight, view, stats };
    if (this.#welcomedAtMs !== null) this.#connection?.send(this.#subscription);
  }

  /** @param {Order} order */
  async order(order) {
    return this.#command(orderMessage(order, this.picture.turn?.turnId));
  }

  async endTurn(turnId = this.picture.turn?.turnId) {
    return this.#command(endTurnMessage(turnId));
  }

  /** @param {Signal} signal */
  async signal(signal) {
    return this.#command(signalMessage(signal));
  }

  /** @param {PreviewQuery} query */
  async preview(query) {
    return this.#ask(this.#queries.preview, previewMessage(query));
  }

  /** @param {ReachQuery} query */
  async reach(query) {
    return this.#ask(this.#queries.reach, reachMessage(query));
  }

  ready() {
    return this.#command({ type: 'ready' });
  }

  resign() {
    return this.#command({ type: 'resign' });
  }

  /** @type {BattleClient['on']} */
  on = (type, listener) => this.#listeners.add(type, listener);

  close() {
    if (this.state !== 'closed') this.#end(null);
  }

  get #welcomedMirror() {
    if (!this.#mirror) throw new Error('there has been no welcome');
    return this.#mirror;
  }

  /** @param {object} command */
  #command(command) {
    return this.state === 'closed' ? Promise.reject(this.#closedError()) : this.#commands.submit(command);
  }

  /**
   * @param {Queries} queries
   * @param {object} query
   */
  #ask(queries, query) {
    return this.state === 'closed' ? Promise.reject(this.#closedError()) : queries.ask(query);
  }

  #closedError() {
    return this.error ?? new WarhostError('closed', 'the client has been closed');
  }

  #open() {
    const hello = { ...this.#hello, camera: this.#camera.current };
    this.#connection = new Connection(this.#openSocket(), hello, {
      received: (message, bytes) => this.#receive(message, bytes),
      lost: (error, retry) => (retry ? this.#recover(error) : this.#end(error)),
    });
  }

  /** A browser throws at an address that it forbids, which must not keep the client from the others. */
  #reopen() {
    try {
      this.#open();
    } catch (cause) {
      const message = `cannot connect to ${this.#addresses.current}: ${cause}`;
      this.#recover(new WarhostError('connection-lost', message, { cause }));
    }
  }

  /**
   * @param {ServerMessage} message
   * @param {number} bytes
   */
  #receive(message, bytes) {
    this.receivedBytes += bytes;
    if (message.type === 'redirect') return this.#follow(message.url);
    if (message.type === 'welcome') this.#resume(message);
    this.#mirror?.apply(message, performance.now());
    if (message.type === 'result') {
      (message.query ? this.#queries[message.query] : this.#commands).answer(message);
    } else if (message.type === 'error' && message.retry === undefined) {
      this.#listeners.notify('error', new WarhostError(message.code, message.message));
    } else if (message.type === 'synced' && this.#mirror) {
      this.#joining?.resolve(this);
      this.#joining = null;
      this.#become('connected', null);
    }
  }

  /** @param {Welcome} welcome */
  #resume(welcome) {
    /** @param {object} message */
    const send = (message) => this.#connection?.send(message);
    this.#welcomedAtMs = performance.now();
    this.#hello.reconnect = true;
    this.#addresses.welcomed(welcome.fallbacks ?? []);
    this.#mirror ??= new Mirror(welcome, this.#smoothingMs, (type, notice) => this.#listeners.notify(type, notice));
    this.#camera.connected(welcome, send);
    if (this.#subscription) send(this.#subscription);
    this.#commands.connected(welcome.lastSeq, send);
    for (const queries of Object.values(this.#queries)) queries.connected(send);
  }

  /** @param {string} url */
  #follow(url) {
    const refusal = this.#addresses.follow(url);
    if (refusal) return this.#recover(refusal);
    this.#disconnect();
    this.#reopen();
  }

  /** @param {WarhostError} error why a connection was lost, or an attempt failed */
  #recover(error) {
    const nowMs = performance.now();
    const moving = error.code === 'battle-moving';
    if (this.#joining && !(moving && nowMs - this.#createdAtMs < JOIN_PATIENCE_MS)) return this.#end(error);
    const wasSteady = this.#welcomedAtMs !== null && nowMs - this.#welcomedAtMs >= STEADY_MS;
    if (moving || wasSteady) this.#backOff.reset();
    // Nodes redirect to a dead one until they notice, and its battles go on soon after that.
    if (error.code === 'connection-lost' && this.#addresses.isRedirected) this.#backOff.keepBrief();
    this.#disconnect();
    this.#become('reconnecting', error);
    // A listener may have closed the client.
    if (this.state !== 'closed') this.#tryNextAddress();
  }

  #tryNextAddress() {
    this.#addresses.advance();
    if (this.#addresses.startsRound) this.#nextRound = setTimeout(() => this.#reopen(), this.#backOff.nextMs());
    else this.#reopen();
  }

  /** @param {WarhostError | null} error */
  #end(error) {
    clearTimeout(this.#nextRound);
    this.#disconnect();
    this.#become('closed', error);
    this.#joining?.reject(this.#closedError());
    for (const waiting of [this.#commands, ...Object.values(this.#queries)]) waiting.failAll(this.#closedError());
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = null;
    this.#welcomedAtMs = null;
    this.#camera.disconnected();
    this.#commands.disconnected();
    for (const queries of Object.values(this.#queries)) queries.disconnected();
  }

  /**
   * @param {BattleClient['state']} state
   * @param {WarhostError | null} error
   */
  #become(state, error) {
    this.state = state;
    this.error = error;
    this.#listeners.notify('state', state);
  }
}
