import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { JAVA } from '../server.js';

/** @import { Server } from './run.js' */
/** @typedef {Awaited<ReturnType<typeof takeReading>>} Reading */

const JCMD = JAVA.replace(/java$/, 'jcmd');

/** How far the last third's median may lie above the middle third's. Battles differ, and a pool grows by 4 MiB at once. */
const SLACK_MIB = 4;

/** The one that the soak's own scrape takes, and those that `fetch` keeps alive. */
const MOST_CONNECTIONS_AT_REST = 5;

/**
 * Collects the garbage first. That leaves only live data in the heap, and makes Netty report a buffer that was lost.
 *
 * @param {Server} server
 * @param {number} second
 */
export async function takeReading(server, second) {
  await promisify(execFile)(JCMD, [String(server.pid), 'GC.run']);
  const lines = (await (await fetch(`${server.origin}/metrics`)).text()).split('\n');
  /** @param {string} series the start of its name and labels */
  const sum = (series) => {
    const found = lines.filter((line) => line.startsWith(series));
    if (found.length === 0) throw new Error(`the server has no series ${series}`);
    return found.reduce((total, line) => total + Number(line.split(' ').at(-1)), 0);
  };
  const mib = (/** @type {string} */ series) => Number((sum(series) / 2 ** 20).toFixed(1));
  return {
    second,
    heapMiB: mib('jvm_gc_live_data_size_bytes'),
    socketMiB: mib('warhost_socket_memory_bytes'),
    directMiB: mib('jvm_buffer_memory_used_bytes{id="direct"'),
    threads: sum('jvm_threads_live_threads'),
    battles: sum('warhost_battles '),
    connections: sum('warhost_connections '),
    clients: sum('warhost_clients '),
    stopped: sum('warhost_stopped_clients '),
    stalls: sum('warhost_client_stalls_total '),
    tooSlow: sum('warhost_client_errors_total{code="too-slow"'),
    healthy: (await fetch(`${server.origin}/healthz`)).ok,
  };
}

/**
 * The first third is left out of the comparison: code is still being compiled, and pools are filling.
 *
 * @param {Reading[]} readings
 * @param {Reading} atRest taken when every client has gone
 * @param {string} log the server's
 */
export function judge(readings, atRest, log) {
  const faults = log.split('\n').filter((line) => /LEAK|ERROR|OutOfMemory/.test(line));
  const thirds = [0, 1, 2].map((third) =>
    readings.slice((readings.length * third) / 3, (readings.length * (third + 1)) / 3),
  );
  /** @type {Record<string, object>} */
  const summary = { atRest };
  for (const figure of /** @type {const} */ (['heapMiB', 'socketMiB', 'directMiB'])) {
    const medians = thirds.map((third) => median(third.map((reading) => reading[figure])));
    summary[figure] = { mediansOfThirds: medians, most: Math.max(...readings.map((reading) => reading[figure])) };
    if (medians[2] > medians[1] + SLACK_MIB) faults.push(`${figure} grew from ${medians[1]} to ${medians[2]}`);
  }
  if (!readings.every(({ healthy }) => healthy)) faults.push('/healthz failed');
  if (atRest.stalls === 0) faults.push('no client ever fell behind, so that was not tested');
  if (atRest.battles + atRest.clients + atRest.stopped > 0 || atRest.connections > MOST_CONNECTIONS_AT_REST) {
    faults.push(`something is left over: ${JSON.stringify(atRest)}`);
  }
  return { summary, faults };
}

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
