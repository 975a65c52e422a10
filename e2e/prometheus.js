// Runs a real Prometheus on the committed configuration. `.ci/install-monitoring` installs it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports.js';
import { ROOT } from './server.js';

/** For child processes, so that they find what the installer brought. */
export const TOOLS_ENV = { ...process.env, PATH: join(ROOT, '.ci/tools/bin') + delimiter + process.env.PATH };

const PATIENCE_MS = 45_000;
const POLL_MS = 250;

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** @typedef {{type: string, title: string, targets?: {expr: string, legendFormat: string}[]}} Panel */
/** @type {{panels: Panel[], templating: {list: {name: string, query: string}[]}}} */
const dashboard = JSON.parse(read('docker/grafana/dashboards/warhost.json'));

/** Every query of the dashboard, with the titles of its panel and its row. */
export const QUERIES = dashboard.panels.flatMap(({ title, targets = [] }, index) => {
  const row = dashboard.panels.slice(0, index).findLast(({ type }) => type === 'row')?.title;
  return targets.map(({ expr, legendFormat }) => ({ row, title, legend: legendFormat, expr }));
});

/** @type {string[]} */
export const DOCUMENTED_METRICS = read('docs/monitoring.md').match(/(?<=^\| `)warhost_\w+/gm) ?? [];

/** @param {string} name */
export const isClusterMetric = (name) => /^warhost_(cluster|database)_/.test(name);

/**
 * Repeats a check until it stops throwing, and throws its last error when patience runs out.
 *
 * @template T
 * @param {() => Promise<T>} check
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(POLL_MS);
    }
  }
}

/**
 * Scrapes those servers every second. Only the targets, the key's file and the intervals differ from what is committed.
 *
 * @param {string[]} origins
 * @param {string} key
 * @param {string} [configName] in docker/prometheus
 */
export async function startPrometheus(origins, key, configName = 'prometheus.yml') {
  const folder = await mkdtemp(join(tmpdir(), 'warhost-prometheus-'));
  const [configFile, keyFile, data] = [configName, 'api-key', 'data'].map((name) => join(folder, name));
  await cp(join(ROOT, 'docker/prometheus'), folder, { recursive: true });
  await writeFile(keyFile, `${key}\n`);
  const config = (await readFile(configFile, 'utf8'))
    .replace(/(?<=targets: ).*/, JSON.stringify(origins.map(instanceOf)))
    .replace(/(?<=credentials_file: ).*/, keyFile)
    .replaceAll(/_interval: \w+/g, '_interval: 1s');
  await writeFile(configFile, config);

  const address = `127.0.0.1:${await freePort()}`;
  const args = [`--config.file=${configFile}`, `--storage.tsdb.path=${data}`, `--web.listen-address=${address}`];
  const child = spawn('prometheus', [...args, '--log.level=error'], {
    env: TOOLS_ENV,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await once(child, 'spawn');
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const closed = once(child, 'close');

  /**
   * @param {string} path under /api/v1
   * @param {Record<string, string>} [parameters]
   * @returns {Promise<any>} the answer's `data`
   */
  async function api(path, parameters = {}) {
    const response = await fetch(`http://${address}/api/v1/${path}?${new URLSearchParams(parameters)}`);
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(parameters)} gave ${response.status}: ${text}`);
    return JSON.parse(text).data;
  }

  /** @type {(query: string) => Promise<number[]>} the present value of each series that it gives */
  async function values(query) {
    /** @type {{result: {value: [number, string]}[]}} */
    const { result } = await api('query', { query });
    return result.map(({ value }) => Number(value[1]));
  }

  /** @type {() => Promise<string[]>} what the dashboard's node selector offers */
  function nodes() {
    const variable = dashboard.templating.list.find(({ name }) => name === 'instance');
    const [, metric, label] = /^label_values\((\w+), (\w+)\)$/.exec(variable?.query ?? '') ?? [];
    return api(`label/${label}/values`, { 'match[]': metric });
  }

  return {
    api,
    values,
    nodes,
    /**
     * Runs a panel's query as Grafana does. A rate spans four scrapes.
     *
     * @param {string} expr
     * @param {string[]} [chosen] in the node selector, in place of "All"
     */
    async plot(expr, chosen) {
      const pattern = `(${(chosen ?? (await nodes())).join('|')})`;
      return values(expr.replaceAll('$instance', pattern).replaceAll('$__rate_interval', '4s'));
    },
    async stop() {
      kill();
      await closed;
      process.off('exit', kill);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** @param {string} origin */
export const instanceOf = (origin) => new URL(origin).host;

/**
 * The names of a server's own metrics, in which promtool must find no fault.
 *
 * @param {string} origin
 * @param {string} key
 */
export async function servedMetrics(origin, key) {
  const response = await fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${key}` } });
  const metrics = await response.text();
  assert.equal(response.status, 200, `${origin}: ${metrics}`);
  execFileSync('promtool', ['check', 'metrics'], { input: metrics, env: TOOLS_ENV, stdio: 'pipe' });
  return (metrics.match(/(?<=^# TYPE )warhost_\w+/gm) ?? []).filter((name) => !name.endsWith('_max')).sort();
}

/**
 * Asserts that each node serves just the cluster metrics that the docs list, and that a Prometheus which scrapes them
 * has data for every query of the dashboard's Cluster row, with all nodes chosen and with each alone.
 *
 * @param {string[]} origins of the nodes that are running
 * @param {string} key
 */
export async function assertClusterMonitored(origins, key) {
  const documented = DOCUMENTED_METRICS.filter(isClusterMetric).sort();
  for (const origin of origins) {
    assert.deepEqual((await servedMetrics(origin, key)).filter(isClusterMetric), documented);
  }

  const queries = QUERIES.filter(({ row }) => row === 'Cluster');
  assert.notEqual(queries.length, 0);
  const nodes = origins.map(instanceOf).sort();
  const prometheus = await startPrometheus(origins, key, 'prometheus.cluster.yml');
  try {
    await eventually(async () => {
      assert.deepEqual(await prometheus.nodes(), nodes);
      for (const chosen of [nodes, ...nodes.map((node) => [node])]) {
        for (const { title, legend, expr } of queries) {
          const values = await prometheus.plot(expr, chosen);
          // The mean adoption time is 0 / 0 while no lot moves.
          const sound = legend === 'mean' || values.every(Number.isFinite);
          assert.ok(values.length > 0 && sound, `${title}, ${legend}, on ${chosen}: [${values}]`);
        }
      }
    });
  } finally {
    await prometheus.stop();
  }
}
