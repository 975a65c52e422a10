// A throwaway PostgreSQL server on loopback. POSTGRES_BIN names the folder of its programs, unless they are Debian's.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.js';

const DEBIAN = '/usr/lib/postgresql';
const USER = 'warhost';

async function programs() {
  return process.env.POSTGRES_BIN ?? join(DEBIAN, `${Math.max(...(await readdir(DEBIAN)).map(Number))}`, 'bin');
}

/**
 * PostgreSQL refuses to run as root.
 *
 * @param {string} folder is given to the account
 */
async function ordinaryAccount(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  await chown(folder, uid, gid);
  return { uid, gid };
}

/** @param {string[]} settings such as `fsync=off` */
export async function startPostgres(settings = []) {
  const [bin, port] = await Promise.all([programs(), freePort()]);
  const folder = await mkdtemp(join(tmpdir(), 'warhost-postgres-'));
  const options = { cwd: folder, env: { LC_ALL: 'C' }, ...(await ordinaryAccount(folder)) };
  /** @type {(program: string, ...args: string[]) => Promise<{stdout: string}>} */
  const run = (program, ...args) => promisify(execFile)(join(bin, program), args, options);
  await run('initdb', '-D', folder, '-U', USER, '-A', 'trust', '-E', 'UTF8', '--no-sync');

  /** @type {import('node:child_process').ChildProcess} */
  let server;
  let closed = Promise.resolve([]);
  const quit = () => server.kill('SIGQUIT');

  async function start() {
    const args = ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', '', ...settings.flatMap((s) => ['-c', s])];
    server = spawn(join(bin, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    process.once('exit', quit);
    closed = /** @type {Promise<never[]>} */ (once(server, 'close').finally(() => process.off('exit', quit)));
    let log = '';
    await new Promise((resolve, reject) => {
      server.stderr?.on('data', (text) => (log += text).includes('ready to accept') && resolve(undefined));
      closed.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
    });
  }

  /** With no checkpoint, so the next start recovers as from a crash. */
  async function crash() {
    quit();
    await closed;
  }

  await start();
  return {
    url: `jdbc:postgresql://127.0.0.1:${port}/postgres?user=${USER}`,
    pid: () => Number(server.pid),
    start,
    crash,
    /** @param {string} sql that gives one value */
    async value(sql) {
      const { stdout } = await run('psql', '-h', '127.0.0.1', '-p', `${port}`, '-U', USER, '-XAtc', sql, 'postgres');
      return stdout.trim();
    },
    async stop() {
      await crash();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
