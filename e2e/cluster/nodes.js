// Real server processes that form a cluster on loopback.
import { randomUUID } from 'node:crypto';
import { freePort } from '../ports.js';
import { startServer } from '../server.js';

/** @typedef {Awaited<ReturnType<typeof startServer>>} Node */

/**
 * Plans the nodes, and starts none. The first is the first seed.
 *
 * @param {string} database a JDBC URL
 * @param {number} size
 * @param {string[]} [javaArgs]
 */
export async function planCluster(database, size, javaArgs = []) {
  const plan = async () => ({ port: await freePort(), clusterPort: await freePort() });
  const places = await Promise.all(Array.from({ length: size }, plan));
  const seeds = places.map(({ clusterPort }) => `127.0.0.1:${clusterPort}`).join(',');
  const [key, secret] = [randomUUID(), randomUUID()];
  /** @type {Node[]} */
  const nodes = [];

  /**
   * @param {{port: number, clusterPort: number}} place
   * @param {string[]} args
   * @param {string} apiKey
   */
  function launch({ port, clusterPort }, args, apiKey) {
    const joining = [`--cluster-seeds=${seeds}`, `--cluster-port=${clusterPort}`, `--database=${database}`];
    const access = [`--public-url=http://127.0.0.1:${port}`, `--ticket-secret=${secret}`];
    return startServer({ port: `${port}`, args: [...joining, ...access, ...args], javaArgs, apiKey });
  }

  const cluster = {
    key,
    nodes,
    /** @type {string[]} for every node that starts from now on */
    args: [],
    /** @param {number} index */
    async start(index) {
      nodes[index] = await launch(places[index], cluster.args, key);
    },
    startAll: () => Promise.all(places.map((place, index) => cluster.start(index))),
    stopAll: () => Promise.all(nodes.map((node) => node.stop())),
    /** @type {(args: string[], apiKey?: string) => Promise<Node>} one more, which is no seed */
    startOutsider: async (args, apiKey = key) => launch(await plan(), args, apiKey),
    /** @type {(index: number) => number} */
    clusterPort: (index) => places[index].clusterPort,
    /** @type {(socketUrl: string) => number} */
    indexOf: (socketUrl) => places.findIndex(({ port }) => `${port}` === new URL(socketUrl).port),
  };
  return cluster;
}
