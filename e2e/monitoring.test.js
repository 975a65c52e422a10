// A real Prometheus watches two real servers. One does the work, and the other is there to be told apart from it.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { WebSocket } from 'ws';
import { connect } from '../protocol/clients/js/src/index.js';
import {
  DOCUMENTED_METRICS,
  eventually,
  instanceOf,
  isClusterMetric,
  QUERIES,
  servedMetrics,
  startPrometheus,
} from './prometheus.js';
import { JAR, ROOT, startServer } from './server.js';

const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin/java') : 'java';
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const queries = QUERIES.filter(({ row }) => row !== 'Cluster');

let starts;
let server;
let spare;
let prometheus;

before(async () => {
  starts = [
    startServer({
      args: ['--no-demo', '--host', '0.0.0.0'], // As in the image, so that a scrape needs the key.
      javaArgs: ['-Xmn16m'], // The pause series begin with the first collection.
      generateKey: true,
    }),
    startServer({ javaArgs: ['-XX:TieredStopAtLevel=1'] }),
  ];
  [server, spare] = await Promise.all(starts);
  assert.equal((await fetch(`${server.origin}/metrics`)).status, 401);
  prometheus = await startPrometheus([server.origin, spare.origin], server.key);
  await eventually(async () => assert.deepEqual(await prometheus.values('up'), [1, 1]));
});

after(() => Promise.all([prometheus?.stop(), ...starts.map(async (start) => (await start).stop())]));

function only(values, what) {
  assert.equal(values.length, 1, what);
  return values[0];
}

/** A query's value for the server that does the work. */
const valueOf = async (query) =>
  only(await prometheus.values(`${query} and on (instance) up{instance="${instanceOf(server.origin)}"}`), query);

/** What a panel shows for those servers, or for "All". */
async function plotted(title, legend, servers) {
  const { expr } = queries.find((query) => query.title === title && query.legend === legend);
  return only(
    await prometheus.plot(
      expr,
      servers?.map(({ origin }) => instanceOf(origin)),
    ),
    expr,
  );
}

function wanderers(count, tickRate, side) {
  return {
    tickRate,
    seed: 1,
    victory: 'none',
    map: { width: side, height: side },
    kinds: { walker: { brain: 'wander' } },
    teams: [{ name: 'crowd', units: [{ kind: 'walker', count, area: [0, 0, side, side] }] }],
  };
}

/** Waits until Prometheus has seen every battle end, so that it holds the final totals. */
const idle = () => eventually(async () => assert.equal(await valueOf('warhost_battles'), 0));

test("every panel's query returns numbers from a loaded server", async () => {
  const options = ['--scenario', 'skirmish', '--clients', '8', '--seats', '--warmup', '0', '--seconds', '12', '--json'];
  const load = promisify(execFile)(JAVA, ['-jar', JAR, 'loadtest', '--url', server.origin, ...options], {
    env: { ...process.env, WARHOST_API_KEY: server.key },
  });
  const checked = eventually(async () => {
    assert.equal(await valueOf('min_over_time(warhost_clients[4s])'), 8);
    for (const { title, legend, expr } of queries) {
      const values = await prometheus.plot(expr);
      assert.ok(values.length > 0 && values.every(Number.isFinite), `${title}, ${legend}: [${values}]`);
    }
    const share = await plotted('Culling ratio', 'culled');
    assert.ok(share > 0 && share < 1, `a share of ${share} is culled`);
  });
  await Promise.all([load, checked]);
});

test('choosing a node narrows every panel to it', async (t) => {
  assert.deepEqual(await prometheus.nodes(), [server, spare].map(({ origin }) => instanceOf(origin)).sort());
  for (const { title, legend, expr } of QUERIES) {
    assert.deepEqual(await prometheus.plot(expr, ['absent:8080']), [], `${title}, ${legend}`);
  }

  for (const host of [server, spare, spare]) {
    const { id } = await host.createBattle(wanderers(1, 20, 8));
    t.after(() => host.api('DELETE', `/api/battles/${id}`));
  }
  await eventually(async () => {
    assert.equal(await plotted('Battles', 'Battles', [server]), 1);
    assert.equal(await plotted('Battles', 'Battles', [spare]), 2);
    assert.equal(await plotted('Battles', 'Battles'), 3);
  });
});

test('the alert rules load, and ask only for series that exist', async () => {
  const rules = (await prometheus.api('rules')).groups.flatMap((group) => group.rules);
  assert.equal(rules.length, read('docker/prometheus/alerts.yml').match(/- alert:/g).length);
  const names = await prometheus.api('label/__name__/values');
  for (const { name, health, query } of rules) {
    assert.equal(health, 'ok', name);
    for (const metric of query.match(/\b(up|(warhost|jvm|process)_\w+)\b/g)) {
      assert.ok((isClusterMetric(metric) ? DOCUMENTED_METRICS : names).includes(metric), metric);
    }
  }
});

test('ticks that are too slow move the overrun series, which was still before', async () => {
  await idle();
  const overrunsBefore = await valueOf('warhost_tick_overruns_total');
  const ticksBefore = await valueOf('warhost_tick_seconds_count');
  const light = await server.createBattle(wanderers(1, 1, 8));
  await eventually(async () => assert.ok((await valueOf('warhost_tick_seconds_count')) >= ticksBefore + 3));
  assert.equal(await valueOf('warhost_tick_overruns_total'), overrunsBefore);

  const heavy = await server.createBattle(wanderers(100_000, 120, 512));
  await eventually(async () => {
    assert.ok((await valueOf('warhost_tick_overruns_total')) > overrunsBefore);
    assert.ok((await plotted('Overruns', 'overruns')) > 0);
    assert.equal(await valueOf('ALERTS{alertname="WarhostTicksOverBudget"}'), 1);
  });
  for (const { id } of [light, heavy]) await server.api('DELETE', `/api/battles/${id}`);
});

test('the tactics panels follow a turn battle, which runs no ticks while it waits', async (t) => {
  await idle();
  const { id, url, seats } = await server.createBattle({ scenario: 'village' });
  t.after(() => server.api('DELETE', `/api/battles/${id}`));
  const client = await connect(url, seats[0].ticket, { WebSocket });
  t.after(() => client.close());
  await eventually(async () => assert.equal(await plotted('Battles and clients', 'waiting for a player'), 1));
  assert.ok((await plotted('Lights', 'on')) > 0);
  assert.ok((await plotted('Cell effects', 'burning')) > 0);

  const ticksBefore = await valueOf('warhost_tick_seconds_count');
  const blastOf = ({ kind }) => client.picture.kinds.get(kind).abilities.find(({ shape }) => shape === 'circle');
  const unit = client.drawList().find((each) => each.team === seats[0].team && blastOf(each));
  await eventually(async () => {
    await client.preview({ unit: unit.id, ability: blastOf(unit).name, x: unit.x, y: unit.y });
    assert.ok((await plotted('Previews', 'hits')) > 0);
  });
  assert.equal(await valueOf('warhost_preview_misses_total'), 1);
  assert.equal(await valueOf('warhost_tick_seconds_count'), ticksBefore);
});

test('1,000 battles add no series', async () => {
  // The JVM adds series for each new cause of a collection, and has only a few causes.
  const series = async () =>
    (
      await prometheus.api('query', {
        query: `{instance="${instanceOf(server.origin)}", __name__!~"ALERTS.*", cause=""}`,
      })
    ).result
      .map(({ metric }) => JSON.stringify(metric))
      .sort();
  await idle();
  const seriesBefore = await series();

  const ids = [];
  for (let i = 0; i < 1000; i++) {
    const battle = await server.createBattle({
      name: `Battle ${i}`,
      tickRate: 1 + (i % 5),
      victory: 'none',
      map: { width: 8, height: 8 },
      kinds: { [`kind-${i}`]: {} },
      teams: [{ name: `team-${i}`, units: [{ kind: `kind-${i}`, at: [1, 1] }] }],
    });
    ids.push(battle.id);
  }
  await eventually(async () => assert.equal(await valueOf('warhost_battles'), 1000));
  assert.deepEqual(await series(), seriesBefore);

  // Each answer waits for its battle's next tick.
  while (ids.length > 0) await Promise.all(ids.splice(0, 200).map((id) => server.api('DELETE', `/api/battles/${id}`)));
  await idle();
  assert.deepEqual(await series(), seriesBefore);
});

test('promtool finds no fault in the metrics, and the docs list them all', async () => {
  const documented = DOCUMENTED_METRICS.filter((name) => !isClusterMetric(name));
  assert.deepEqual(await servedMetrics(server.origin, server.key), documented.sort());
});
