import assert from 'node:assert/strict';
import { test } from 'node:test';
import { doorLooks } from '../../main/resources/web/battlefield/doors.js';

/** With `#` a wall, `+` a shut door and `/` an open one. The looks come row by row. */
function looksOf(...rows) {
  const [cells, width] = [[...rows.join('')], rows[0].length];
  const doors = cells.flatMap((symbol, id) =>
    '+/'.includes(symbol) ? { id, x: (id % width) + 0.5, y: Math.floor(id / width) + 0.5, open: symbol === '/' } : [],
  );
  const welcome = { map: { width, grounds: [{ walkable: true }, { walkable: false }] } };
  return [...doorLooks(doors, { welcome, terrain: cells.map((symbol) => Number(symbol === '#')) }).values()];
}

test('a door lies along its wall, and looks different when open', () => {
  const [across, upright] = [looksOf('....', '#+/#', '....'), looksOf('.#.', '.+.', './.', '.#.')];
  assert.equal(new Set([...across, ...upright]).size, 4);
  assert.deepEqual(looksOf('.#.', '.+.', '.+.', '.+.', '.#.'), Array(3).fill(upright[0]));
  assert.deepEqual(looksOf('.+.'), [upright[0]], 'the edge of the map is a wall');
});
