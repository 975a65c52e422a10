// What can be checked of docker/ without a Docker engine or Grafana.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { QUERIES, TOOLS_ENV } from './prometheus.js';
import { JAR, JAVA, ROOT } from './server.js';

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

const CLUSTER = 'docker/compose.cluster.yaml';
const SECRETS = { WARHOST_API_KEY: 'key', WARHOST_TICKET_SECRET: 'secret', WARHOST_DATABASE_PASSWORD: 'password' };

const project = (file, env) => JSON.parse(run('docker-compose', ['-f', file, 'config', '--format', 'json'], { env }));
const compose = (env) => project('docker/compose.yaml', env).services;

function cluster() {
  const { services, secrets } = project(CLUSTER, SECRETS);
  return { ...services, secrets, nodes: Object.entries(services).filter(([, { build }]) => build) };
}

for (const file of ['docker/compose.yaml', CLUSTER]) {
  test(`Compose accepts ${file}, with no privileges, every port on loopback and every mounted folder there`, () => {
    for (const [name, service] of Object.entries(project(file, SECRETS).services)) {
      const { ports = [], volumes = [], cap_drop, security_opt, restart } = service;
      assert.deepEqual(
        [cap_drop, security_opt, restart],
        [['ALL'], ['no-new-privileges:true'], 'unless-stopped'],
        name,
      );
      for (const port of ports) assert.equal(port.host_ip, '127.0.0.1');
      for (const { source } of volumes.filter(({ type }) => type === 'bind')) assert.ok(existsSync(source), source);
    }
  });
}

test('Compose refuses the cluster without each secret, and says what to export', () => {
  for (const name of Object.keys(SECRETS)) {
    assert.throws(
      () => project(CLUSTER, { ...SECRETS, [name]: undefined }),
      new RegExp(`${name} is missing a value: export `),
    );
  }
});

test("the nodes' seeds, hosts, ports and public URLs agree, and only HTTP is published", () => {
  const { nodes } = cluster();
  const [, httpPort] = /WARHOST_PORT=(\d+)/.exec(read('docker/Dockerfile'));
  const seeds = nodes.map(([name, { environment }]) => `${name}:${environment.WARHOST_CLUSTER_PORT}`);
  assert.deepEqual(
    nodes.map(([, { ports }]) => ports.map(({ published, target }) => `${published}:${target}`)),
    [8081, 8082, 8083].map((port) => [`${port}:${httpPort}`]),
  );
  for (const [name, { environment, ports, volumes, stop_grace_period }] of nodes) {
    assert.equal(environment.WARHOST_CLUSTER_HOST, name);
    assert.equal(environment.WARHOST_CLUSTER_SEEDS, seeds.join(','));
    assert.equal(environment.WARHOST_PUBLIC_URL, `http://127.0.0.1:${ports[0].published}`);
    for (const [variable, value] of Object.entries(SECRETS)) assert.equal(environment[variable], value);
    assert.equal(stop_grace_period, '40s');
    assert.equal(volumes, undefined);
  }
});

test('the nodes wait for the database and can log in, and the host cannot reach it', () => {
  const { nodes, database } = cluster();
  const { POSTGRES_DB, POSTGRES_USER, POSTGRES_PASSWORD } = database.environment;
  for (const [, { environment, depends_on }] of nodes) {
    assert.equal(environment.WARHOST_DATABASE, `jdbc:postgresql://database/${POSTGRES_DB}?user=${POSTGRES_USER}`);
    assert.equal(environment.WARHOST_DATABASE_PASSWORD, POSTGRES_PASSWORD);
    assert.equal(depends_on.database.condition, 'service_healthy');
  }
  assert.ok(database.healthcheck.test.includes('pg_isready'));
  assert.equal(database.ports, undefined);
});

test("the cluster's Prometheus scrapes every node with the key, and is otherwise set up as for one server", () => {
  const { nodes, prometheus, secrets } = cluster();
  const mount = prometheus.volumes.find(({ type }) => type === 'bind');
  const [, path] = prometheus.command.find((flag) => flag.startsWith('--config.file=')).split('=');
  const file = path.replace(mount.target, mount.source);
  run('promtool', ['check', 'config', '--syntax-only', file]);

  const config = readFileSync(file, 'utf8');
  const [targets, keyFile] = [/(?<=targets: ).*/, /(?<=credentials_file: ).*/];
  assert.deepEqual(
    JSON.parse(targets.exec(config)[0]),
    nodes.map(([name, { ports }]) => `${name}:${ports[0].target}`),
  );
  const [{ source }] = prometheus.secrets;
  assert.equal(keyFile.exec(config)[0], `/run/secrets/${source}`);
  assert.equal(secrets[source].environment, 'WARHOST_API_KEY');

  const rest = (text) => text.replace(targets, '').replace(keyFile, '');
  assert.equal(rest(config), rest(read('docker/prometheus/prometheus.yml')));
});

test('every variable that a node is given is an option of serve', () => {
  const options = run(JAVA, ['-jar', JAR, 'serve', '--help']).match(/(?<=--)[a-z-]+/g);
  const known = options.map((option) => `WARHOST_${option.toUpperCase().replaceAll('-', '_')}`);
  const given = new Set(cluster().nodes.flatMap(([, { environment }]) => Object.keys(environment)));
  assert.deepEqual(
    [...given].filter((name) => name.startsWith('WARHOST_') && !known.includes(name)),
    [],
  );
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

test('the node selector starts on All, and every metric in every query goes by it', () => {
  const { multi, includeAll, current } = dashboard.templating.list.find(({ name }) => name === 'instance');
  assert.deepEqual([multi, includeAll, current.value], [true, true, '$__all']);
  for (const { title, expr } of QUERIES) {
    for (const selector of expr.match(/\b(warhost|jvm|process|system)_\w+(\{.*?\})?/g)) {
      assert.ok(selector.includes('instance=~"$instance"'), `${title}: ${selector}`);
    }
  }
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
