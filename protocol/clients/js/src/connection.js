import { Decoder } from './decoder.js';
import { WarhostError } from './error.js';

/** @import { ServerMessage } from './messages.js' */

export const MAX_SERVER_MESSAGE_BYTES = 16 * 1024;

const ACK_INTERVAL_MS = 250;

/** The server sends at least a heartbeat every second, but a node of a cluster may hold a hello for 5 s. */
const WATCH_INTERVAL_MS = 2000;
const MAX_SILENT_WATCHES = 5;

const utf8 = new TextEncoder();

/**
 * @typedef {object} Owner
 * @property {(message: ServerMessage, bytes: number) => void} received
 * @property {(error: WarhostError, retry: boolean) => void} lost
 */

/**
 * One socket, from its hello to its end: decodes and acknowledges messages, and notices silence. Once closed it calls
 * its owner no more.
 *
 * A hidden tab's timers may run once a minute, and a frozen one's may run before the messages that waited for it. So
 * acks go out as messages come, never on a timer, and silence is counted in runs of the watch, never read off a clock.
 */
export class Connection {
  #decoder = new Decoder();
  #open = false;
  #closed = false;
  #messages = 0;
  #unacknowledgedBytes = 0;
  #acknowledgedAtMs = performance.now();
  #silentWatches = 0;
  #ackAtBytes;
  #socket;
  #owner;
  #watch;

  /**
   * @param {WebSocket} socket one that is still connecting
   * @param {{window: number}} hello
   * @param {Owner} owner
   */
  constructor(socket, hello, owner) {
    this.#socket = socket;
    this.#owner = owner;
    // The server stops when its next message might not fit, so the end of the window cannot be counted on.
    this.#ackAtBytes = (hello.window - MAX_SERVER_MESSAGE_BYTES) / 4;
    this.#watch = setInterval(() => this.#checkSilence(), WATCH_INTERVAL_MS);

    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.#open = true;
      this.#silentWatches = 0;
      this.send(hello);
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => this.#drop(`it closed with status ${code}`);
    // Only Node says why.
    socket.onerror = (event) => this.#drop(('message' in event && event.message) || 'the socket failed');
  }

  /** @param {object} message */
  send(message) {
    if (this.#open && !this.#closed) this.#socket.send(JSON.stringify(message));
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    clearInterval(this.#watch);
    this.#socket.close();
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    if (this.#closed) return;
    this.#silentWatches = 0;
    const bytes = typeof data === 'string' ? utf8.encode(data).length : data.byteLength;
    try {
      const message = this.#decoder.decode(data);
      this.#owner.received(message, bytes);
      if (message.type === 'error' && message.retry !== undefined) {
        this.#lose(new WarhostError(message.code, message.message), message.retry);
      }
    } catch (cause) {
      this.#lose(new WarhostError('bad-server-message', `the server broke the protocol: ${cause}`, { cause }), false);
    }
    this.#acknowledge(bytes);
  }

  /** @param {number} bytes of the message just applied */
  #acknowledge(bytes) {
    const nowMs = performance.now();
    this.#messages++;
    this.#unacknowledgedBytes += bytes;
    if (this.#unacknowledgedBytes < this.#ackAtBytes && nowMs - this.#acknowledgedAtMs < ACK_INTERVAL_MS) return;
    this.#unacknowledgedBytes = 0;
    this.#acknowledgedAtMs = nowMs;
    this.send({ type: 'ack', received: this.#messages });
  }

  #checkSilence() {
    if (++this.#silentWatches > MAX_SILENT_WATCHES) this.#drop('the server is silent');
  }

  /** @param {unknown} reason */
  #drop(reason) {
    const what = this.#open ? 'lost the connection to' : 'cannot connect to';
    this.#lose(new WarhostError('connection-lost', `${what} ${this.#socket.url}: ${reason}`), true);
  }

  /**
   * @param {WarhostError} error
   * @param {boolean} retry
   */
  #lose(error, retry) {
    if (this.#closed) return;
    this.close();
    this.#owner.lost(error, retry);
  }
}
