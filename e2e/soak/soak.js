// Keeps a small server busy with battles, good clients and bad ones, and judges whether anything leaked or was harmed.
// Run it with `npm run soak`; docs/limits.md describes it.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startServer } from '../server.js';
import { play } from './players.js';
import { Run } from './run.js';
import { brawl, crowd } from './scenarios.js';
import { stallForEver, TROUBLES } from './troubles.js';
import { judge, takeReading } from './verdict.js';

/** @import { CreatedBattle } from '../server.js' */
/** @import { Reading } from './verdict.js' */

const JAVA_ARGS = ['-Xmx512m', '-Dio.netty.leakDetection.level=paranoid'];
const READINGS = 40;
const LEAST_READING_INTERVAL_S = 10;

const { values: options } = parseArgs({
  options: {
    minutes: { type: 'string', default: '20' },
    jar: { type: 'string' },
  },
});
const seconds = Number(options.minutes) * 60;
if (!(seconds >= 60)) {
  console.error('Usage: npm run soak -- [--minutes 1 or more] [--jar FILE]');
  process.exit(2);
}

const server = await startServer({ javaArgs: JAVA_ARGS, jar: options.jar });
const run = new Run(server);

/**
 * Hosts one battle after another, each with players who come and go.
 * @param {object} scenario
 */
async function hostBattles(scenario) {
  await run.repeat('battles', async () => {
    const battle = await run.createBattle(scenario);
    const tickets = [...battle.seats.slice(0, 2).map(({ ticket }) => ticket), battle.spectatorTicket];
    await Promise.all(
      tickets.map(async (ticket) => {
        for (let visit = 0; visit < 3 && !run.over; visit++) await play(run, battle.url, ticket, run.between(3, 15));
      }),
    );
    await server.api('DELETE', `/api/battles/${battle.id}`);
  });
}

/** @param {CreatedBattle} battle */
async function makeTrouble(battle) {
  const troubles = Object.entries(TROUBLES);
  await Promise.all(troubles.map(([name, trouble]) => run.repeat(name, () => trouble(run, battle), run.between(4, 8))));
}

/** Counts seconds one by one, so that time for which the machine was asleep is not taken for time survived. */
async function takeReadings() {
  const interval = Math.max(LEAST_READING_INTERVAL_S, Math.round(seconds / READINGS));
  /** @type {Reading[]} */
  const readings = [];
  for (let second = 1; second <= seconds; second++) {
    await sleep(1000);
    if (second % interval === 0) {
      readings.push(await takeReading(server, second));
      console.log(JSON.stringify(readings.at(-1)));
    }
  }
  return readings;
}

try {
  // The bad clients share this one with a good player who never leaves.
  const lasting = await run.createBattle(crowd);
  const activities = Promise.all([
    play(run, lasting.url, lasting.seats[0].ticket, Infinity),
    stallForEver(run, lasting),
    makeTrouble(lasting),
    ...[brawl, { scenario: 'village' }, { scenario: 'skirmish' }].map(hostBattles),
  ]);
  const readings = await takeReadings().finally(() => run.end());
  await activities;
  await server.api('DELETE', `/api/battles/${lasting.id}`);
  await sleep(5000); // For lingering closes to end.
  const atRest = await takeReading(server, seconds);
  const { summary, faults } = judge(readings, atRest, server.output());
  console.log(JSON.stringify({ ...summary, done: run.done }, null, 2));
  const failures = [...run.failures, ...faults];
  console.log(failures.length === 0 ? 'PASSED' : `FAILED\n${failures.join('\n')}`);
  process.exitCode = failures.length === 0 ? 0 : 1;
} finally {
  await server.stop();
}
