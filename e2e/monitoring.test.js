// A real Prometheus watches a real server.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { WebSocket } from 'ws';
import { connect } from '../protocol/clients/js/src/index.js';
import { eventually, startPrometheus, TOOLS_ENV } from './prometheus.js';
import { JAR, ROOT, startServer } from './server.js';

const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin/java') : 'java';
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const dashboard = JSON.parse(read('docker/grafana/dashboards/warhost.json'));

let server;
let prometheus;

before(async () => {
  server = await startServer({
    args: ['--no-demo', '--host', '0.0.0.0'], // As in the image, so that a scrape needs the key.
    javaArgs: ['-Xmn16m'], // The pause series begin with the first collection.
    generateKey: true,
  });
  assert.equal((await fetch(`${server.origin}/metrics`)).status, 401);
  prometheus = await startPrometheus(server);
  await eventually(async () => assert.deepEqual(await prometheus.values('up'), [1]));
});

after(() => Promise.all([prometheus?.stop(), server?.stop()]));

async function valueOf(query) {
  const values = await prometheus.values(query);
  assert.equal(values.length, 1, query);
  return values[0];
}

/** Does what Grafana does with "All" servers chosen. A rate spans four scrapes. */
async function fillIn(query) {
  const variable = dashboard.templating.list.find(({ name }) => name === 'instance');
  const [, metric, label] = /^label_values\((\w+), (\w+)\)$/.exec(variable.query);
  const instances = await prometheus.api(`label/${label}/values`, { 'match[]': metric });
  return query.replaceAll('$instance', `(${instances.join('|')})`).replaceAll('$__rate_interval', '4s');
}

const queriesOf = (panel) => panel.targets ?? [];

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
    for (const panel of dashboard.panels) {
      for (const { expr, legendFormat } of queriesOf(panel)) {
        const values = await prometheus.values(await fillIn(expr));
        assert.ok(values.length > 0 && values.every(Number.isFinite), `${panel.title}, ${legendFormat}: [${values}]`);
      }
    }
    const [culled] = queriesOf(dashboard.panels.find(({ title }) => title === 'Culling ratio'));
    const share = await valueOf(await fillIn(culled.expr));
    assert.ok(share > 0 && share < 1, `a share of ${share} is culled`);
  });
  await Promise.all([load, checked]);
});

test('the alert rules load, and ask only for series that exist', async () => {
  const rules = (await prometheus.api('rules')).groups.flatMap((group) => group.rules);
  assert.equal(rules.length, read('docker/prometheus/alerts.yml').match(/- alert:/g).length);
  const names = await prometheus.api('label/__name__/values');
  for (const { name, health, query } of rules) {
    assert.equal(health, 'ok', name);
    for (const metric of query.match(/\b(up|(warhost|jvm)_\w+)\b/g)) assert.ok(names.includes(metric), metric);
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
  const [panelQuery] = queriesOf(dashboard.panels.find(({ title }) => title === 'Overruns'));
  await eventually(async () => {
    assert.ok((await valueOf('warhost_tick_overruns_total')) > overrunsBefore);
    assert.ok((await valueOf(await fillIn(panelQuery.expr))) > 0);
    assert.equal(await valueOf('ALERTS{alertname="WarhostTicksOverBudget"}'), 1);
  });
  for (const { id } of [light, heavy]) await server.api('DELETE', `/api/battles/${id}`);
});

test('the tactics panels follow a turn battle, which runs no ticks while it waits', async (t) => {
  const plotted = async (title, legend) => {
    const queries = queriesOf(dashboard.panels.find((panel) => panel.title === title && panel.type !== 'row'));
    return valueOf(await fillIn(queries.find(({ legendFormat }) => legendFormat === legend).expr));
  };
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
    (await prometheus.api('query', { query: '{job="warhost", __name__!~"ALERTS.*", cause=""}' })).result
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
  const response = await fetch(`${server.origin}/metrics`, { headers: { authorization: `Bearer ${server.key}` } });
  const metrics = await response.text();
  execFileSync('promtool', ['check', 'metrics'], { input: metrics, env: TOOLS_ENV, stdio: 'pipe' });

  const exported = metrics.match(/(?<=^# TYPE )warhost_\w+/gm).filter((name) => !name.endsWith('_max'));
  const documented = read('docs/monitoring.md').match(/(?<=^\| `)warhost_\w+/gm);
  assert.deepEqual(documented.sort(), exported.sort());
});
