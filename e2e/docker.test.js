// What can be checked of docker/ without a Docker engine or Grafana.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { TOOLS_ENV } from './prometheus.js';
import { ROOT } from './server.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const dashboard = JSON.parse(read('docker/grafana/dashboards/warhost.json'));
const charts = dashboard.panels.filter(({ type }) => type !== 'row');

function run(command, args, { cwd = ROOT, env = {} } = {}) {
  const { error, status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: { ...TOOLS_ENV, ...env },
    encoding: 'utf8',
  });
  assert.ifError(error);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const compose = (env) =>
  JSON.parse(run('docker-compose', ['-f', 'docker/compose.yaml', 'config', '--format', 'json'], { env })).services;

test('Compose accepts the file, with every port on loopback and every mounted folder there', () => {
  for (const { ports, volumes } of Object.values(compose())) {
    for (const port of ports) assert.equal(port.host_ip, '127.0.0.1');
    for (const { source } of volumes.filter(({ type }) => type === 'bind')) assert.ok(existsSync(source), source);
  }
});

test("the server's link follows its port on the host", () => {
  const { server } = compose({ WARHOST_PORT: '8123' });
  assert.equal(server.ports[0].published, '8123');
  assert.equal(server.environment.WARHOST_PUBLIC_URL, 'http://127.0.0.1:8123');
});

test('the image is given the files that it copies and that its command reads', () => {
  const copies = [...read('docker/Dockerfile').matchAll(/^COPY (?:--chmod=\d+ )?([\w./]{2,}) (\S+)$/gm)];
  for (const [, source] of copies) assert.ok(read('.dockerignore').includes(`\n!${source}\n`), source);
  const [, options] = /@(\S+)/.exec(read('docker/warhost'));
  assert.equal(copies.find(([, , target]) => target === options)?.[1], 'jvm.options');
});

test('Grafana is told the true scrape interval', () => {
  const [, scraped] = /scrape_interval: (\w+)/.exec(read('docker/prometheus/prometheus.yml'));
  const [, told] = /timeInterval: (\w+)/.exec(read('docker/grafana/provisioning/datasources/prometheus.yml'));
  assert.equal(told, scraped);
});

test('every alert passes a unit test, and has an entry in the docs', () => {
  run('promtool', ['test', 'rules', 'docker/prometheus/alerts.test.yml']);
  for (const alert of read('docker/prometheus/alerts.yml').match(/(?<=- alert: )\w+/g)) {
    assert.ok(read('docker/prometheus/alerts.test.yml').includes(`- alertname: ${alert}\n`), `a test of ${alert}`);
    assert.ok(read('docs/monitoring.md').includes(`### ${alert}\n`), `an entry for ${alert}`);
  }
});

test('every panel has a description and a unit, and they tile the page', () => {
  for (const { title, description, fieldConfig, options } of charts) {
    assert.ok(description && (fieldConfig.defaults.unit ?? options.yAxis?.unit), title);
  }
  const cells = dashboard.panels.flatMap(({ gridPos: { x, y, w, h } }) =>
    Array.from({ length: w * h }, (_, i) => (y + Math.floor(i / w)) * 24 + x + (i % w)),
  );
  assert.deepEqual(
    cells.sort((a, b) => a - b),
    [...cells.keys()],
  );
});

test("the dashboard fits Grafana's published types", (t) => {
  const plugins = { stat: 'Stat', timeseries: 'TimeSeries', heatmap: 'Heatmap' };
  const optionsOf = (type) =>
    `import('@grafana/schema/dist/types/raw/composable/${type}/panelcfg/x/${plugins[type]}PanelCfg_types.gen.d.ts')`;
  const fits = (value, type) => `(${JSON.stringify(value)}) satisfies Saved<${type}>;`;
  const source = [
    `import type { Dashboard, GraphFieldConfig } from '@grafana/schema';`,
    // In a saved dashboard an enum is its string, and Grafana fills in what is left out.
    'type Saved<T> = unknown extends T ? T : T extends string ? `${T}`',
    '  : T extends (infer Item)[] ? Saved<Item>[] : T extends object ? { [Key in keyof T]?: Saved<T[Key]> } : T;',
    fits(dashboard, 'Dashboard'),
    ...charts.map(({ type, options }) => fits(options, `${optionsOf(type)}.Options`)),
    ...charts.map(({ fieldConfig }) => fits(fieldConfig.defaults.custom ?? {}, 'GraphFieldConfig')),
  ];
  const folder = mkdtempSync(join(tmpdir(), 'warhost-dashboard-'));
  t.after(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'dashboard.ts'), source.join('\n'));

  run(join(ROOT, 'node_modules/.bin/tsc'), ['--noEmit', '--strict', '--skipLibCheck', 'dashboard.ts'], { cwd: folder });
});
