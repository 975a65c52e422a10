/** @import { Overview, Picture } from 'warhost-client' */

const MAX_SQUARES_ACROSS = 64;
const LEAST_SQUARE_CELLS = 4;

/**
 * The overview that a server would have sent, for the minimap and the far view. A recording has every unit instead.
 * @param {Pick<Picture, 'welcome' | 'tick' | 'entities'>} picture
 * @returns {Overview}
 */
export function census({ welcome: { map }, tick, entities }) {
  const cellSize = Math.max(LEAST_SQUARE_CELLS, Math.ceil(Math.max(map.width, map.height) / MAX_SQUARES_ACROSS));
  const [columns, rows] = [Math.ceil(map.width / cellSize), Math.ceil(map.height / cellSize)];
  /** @type {Overview['units'][]} */
  const squares = [];
  for (const { x, y, team } of entities.values()) {
    const [column, row] = [Math.floor(x / cellSize), Math.floor(y / cellSize)];
    const teams = (squares[row * columns + column] ??= []);
    const known = teams.find((entry) => entry.team === team);
    if (known) known.count++;
    else teams.push({ column, row, team, count: 1 });
  }
  return {
    tick,
    cellSize,
    columns,
    rows,
    units: squares.flat(),
    seen: new Uint8Array(columns * rows).fill(1),
    hit: [],
  };
}
