// Runs a command with WARHOST_TEST_DATABASE set to a throwaway database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.js';

const [program, ...args] = process.argv.slice(2);
const postgres = await startPostgres(['fsync=off']);
try {
  const env = { ...process.env, WARHOST_TEST_DATABASE: postgres.url };
  const [status] = await once(spawn(program, args, { env, stdio: 'inherit' }), 'close');
  process.exitCode = status ?? 1;
} finally {
  await postgres.stop();
}
