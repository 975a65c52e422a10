// Runs the built jar for an end-to-end test. Build it first: `./mvnw verify`, or any `./warhost` command.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const JAR = join(ROOT, 'server/target/warhost.jar');

export const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin/java') : 'java';
const START_TIMEOUT_MS = 60_000;
const STOP_TIMEOUT_MS = 40_000;

/**
 * @typedef {object} CreatedBattle
 * @property {string} id
 * @property {string} url
 * @property {{seat: string, team: string, ticket: string}[]} seats
 * @property {string} spectatorTicket
 */

/**
 * Starts a server on a free loopback port, in an empty folder that `stop` removes.
 *
 * @param {object} [options]
 * @param {string[]} [options.args] for `serve`, in place of `--no-demo`
 * @param {string[]} [options.javaArgs]
 * @param {string} [options.port]
 * @param {string} [options.jar]
 * @param {string} [options.apiKey]
 * @param {boolean} [options.generateKey] let the server make its own key, and print it in its link
 */
export async function startServer({
  args = ['--no-demo'],
  javaArgs = [],
  port = '0',
  jar = JAR,
  apiKey = randomUUID(),
  generateKey = false,
} = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'warhost-e2e-'));
  const givenKey = generateKey ? '' : apiKey;
  const child = spawn(JAVA, [...javaArgs, '-jar', jar, 'serve', '--port', port, ...args], {
    cwd: folder,
    env: { ...process.env, WARHOST_API_KEY: givenKey },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const closed = once(child, 'close').finally(() => {
    process.off('exit', kill);
    return rm(folder, { recursive: true, force: true });
  });

  const deadline = setTimeout(kill, START_TIMEOUT_MS);
  /** @type {string} */
  const link = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const printed = /^\s*Open\s+(http\S+)\s/m.exec(output);
      if (printed) resolve(printed[1]);
    });
    closed.then(() => reject(new Error(`the server did not start:\n${output}`)), reject);
  }).finally(() => clearTimeout(deadline));
  const { origin, hash } = new URL(link);
  const key = givenKey || (new URLSearchParams(hash.slice(1)).get('key') ?? '');

  /**
   * Calls the HTTP API with the key.
   *
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {Record<string, string>} [more] headers
   */
  function request(method, path, body, more) {
    const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json', ...more };
    return fetch(origin + path, { method, headers, body: JSON.stringify(body) });
  }

  /**
   * The same, but it throws unless it succeeds.
   *
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @returns {Promise<any>} the answer's JSON, if it has a body
   */
  async function api(method, path, body) {
    const response = await request(method, path, body);
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  return {
    /** Such as `http://127.0.0.1:40123`. */
    origin,
    /** What the server told its user to open. */
    link,
    key,
    pid: child.pid,
    /** Its exit status, or null after a signal that it did not handle. */
    exited: closed.then(([status]) => status),
    request,
    api,
    /** @type {(scenario: object) => Promise<CreatedBattle>} */
    createBattle: (scenario) => api('POST', '/api/battles', scenario),
    /** Its stdout and stderr so far. */
    output: () => output,
    /** @param {NodeJS.Signals} signal */
    async stop(signal = 'SIGTERM') {
      const patience = setTimeout(kill, STOP_TIMEOUT_MS);
      child.kill(signal);
      await closed;
      clearTimeout(patience);
    },
  };
}

/**
 * @param {Awaited<ReturnType<typeof startServer>>} server
 * @param {string} series a metric's name, with its labels if it has any
 */
export async function metric(server, series) {
  const lines = (await (await server.request('GET', '/metrics')).text()).split('\n');
  const line = lines.find((each) => each.startsWith(`${series} `));
  if (!line) throw new Error(`the server has no ${series}`);
  return Number(line.slice(series.length));
}
