import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Decoder } from '../src/decoder.js';
import { dial, join, record } from './fakes.js';

function sampleLines(file) {
  const text = readFileSync(new URL(`../../../samples/${file}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^(\w+) (.*)$/gm)].map(([, word, value]) => ({ word, value }));
}

const isSaid = ([, value]) => value !== null && !(Array.isArray(value) && value.length === 0);

function describeAll(entities, blanks) {
  return [...entities.values()]
    .map((entity) =>
      Object.fromEntries(Object.entries({ ...entity, drawX: null, drawY: null, ...blanks }).filter(isSaid)),
    )
    .sort((a, b) => a.id - b.id);
}

function describePicture({ tick, entities, props, cells, lights, terrain, welcome }) {
  return {
    tick,
    entities: describeAll(entities),
    props: describeAll(props, { type: null }),
    cells: describeAll(cells, { type: null }),
    lights: describeAll(lights, { type: null }),
    terrain: terrain.join('').match(new RegExp(`.{${welcome.map.width}}`, 'g')),
  };
}

/** The lines of each battle in the file. An error that closes ends one. */
function battlesOf(file) {
  const battles = [[]];
  for (const line of sampleLines(file)) {
    battles.at(-1).push(line);
    if (line.value.includes('"retry":false')) battles.push([]);
  }
  return battles.filter((lines) => lines.length > 0);
}

for (const file of ['current.txt', 'later.txt']) {
  for (const encoding of ['json', 'binary']) {
    for (const [index, lines] of battlesOf(file).entries()) {
      test(`battle ${index + 1} of ${file} gives its pictures in ${encoding}`, async (t) => {
        const { sockets, joining } = dial(t, { encoding });
        let client;
        let events;
        for (const { word, value } of lines) {
          if (word === 'both' || word === encoding) {
            const socket = sockets.at(-1);
            if (socket.sent('hello').length === 0) socket.onopen();
            socket.deliver(word === 'binary' ? Buffer.from(value.replaceAll(' ', ''), 'hex') : value);
          } else if (word === 'expect') {
            client ??= await joining;
            events ??= record(client, 'event');
            const picture = { ...describePicture(client.picture), events: events.splice(0) };
            const unsaid = { terrain: picture.terrain, props: [], cells: [], lights: [] };
            assert.deepEqual(picture, { ...unsaid, ...JSON.parse(value) });
          }
        }
        assert.equal(client.error?.code, JSON.parse(lines.at(-1).value).code);
      });
    }
  }
}

test('random records decode from binary as their JSON says', () => {
  const decoder = new Decoder();
  const notInJson = ['velocityX', 'velocityY', 'reset', 'more'];
  const lines = sampleLines('records.txt');
  const types = new Set();
  for (const [index, { word, value }] of lines.entries()) {
    if (word === 'both') decoder.decode(value);
    if (word !== 'binary') continue;
    const frame = decoder.decode(Uint8Array.from(Buffer.from(value, 'hex')).buffer);
    const text = JSON.stringify(frame, (key, field) => (notInJson.includes(key) ? undefined : field));
    assert.deepEqual(JSON.parse(text), JSON.parse(lines[index - 1].value));
    for (const { type } of [...frame.enter, ...frame.events]) types.add(type);
  }
  assert.equal(types.size, 4 + 13, 'every type of entity and of event');
});

test('commands and queries go out as in the samples', async (t) => {
  const { client, socket, clock } = await join(t);
  const ask = (query) => {
    client[query.type](query);
    socket.deliver({ type: 'result', seq: socket.sent(query.type).length, ok: true, query: query.type });
    clock.pass(20);
  };
  const send = {
    order: (order) => client.order(order),
    ready: () => client.ready(),
    resign: () => client.resign(),
    'end-turn': ({ turnId }) => client.endTurn(turnId),
    signal: (signal) => client.signal(signal),
    preview: ask,
    reach: ask,
  };
  const messages = sampleLines('current.txt')
    .filter(({ word }) => word === 'client')
    .map(({ value }) => JSON.parse(value));
  for (const message of messages) send[message.type]?.(message);
  for (const type of Object.keys(send)) {
    const samples = messages.filter((message) => message.type === type);
    assert.ok(samples.length > 0);
    // A query's seq is the client's own affair.
    const expected = send[type] === ask ? samples.map((query, index) => ({ ...query, seq: index + 1 })) : samples;
    assert.deepEqual(socket.sent(type), expected);
  }
});
