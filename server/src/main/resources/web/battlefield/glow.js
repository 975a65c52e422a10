// Paints one light, in cells, onto a pen that keeps the brighter of what it has and what it is given.
import { TURN, sheet } from '../canvas.js';
import { distance } from '../maths.js';

/** @import { LightKind } from 'warhost-client' */
/** @import { Pen } from '../canvas.js' */
/** @import { Point } from '../maths.js' */

export const LIGHT_PIXELS_PER_CELL = 8;
/** Pairs of a share of the radius and an opacity. It stays bright nearly to the edge, as far as the rules count it. */
const FALLOFF = /** @type {const} */ ([
  [0, 'ff'],
  [0.35, 'e0'],
  [0.75, '80'],
  [1, '00'],
]);
/** Clockwise from the top left. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** @type {Pen | undefined} */
let scratch;

/**
 * @param {Pen} pen
 * @param {Point} origin
 * @param {LightKind} kind
 * @param {() => Point[]} blockers the top-left corners of the cells within its reach that block sight
 */
export function paintLight(pen, origin, kind, blockers) {
  if (!kind.shadows) return glow(pen, origin, kind);
  // A shadow takes away only this light, so the light is made on its own first.
  const side = Math.ceil(2 * kind.radius * LIGHT_PIXELS_PER_CELL);
  const [left, top] = [origin.x - kind.radius, origin.y - kind.radius];
  if (!scratch || scratch.canvas.width < side) scratch = sheet(side, side);
  scratch.reset();
  scratch.scale(LIGHT_PIXELS_PER_CELL, LIGHT_PIXELS_PER_CELL);
  scratch.translate(-left, -top);
  glow(scratch, origin, kind);
  scratch.globalCompositeOperation = 'destination-out';
  scratch.fillStyle = '#000000';
  scratch.fill(shadowsOf(blockers(), origin, kind.radius));
  pen.drawImage(
    scratch.canvas,
    0,
    0,
    side,
    side,
    left,
    top,
    side / LIGHT_PIXELS_PER_CELL,
    side / LIGHT_PIXELS_PER_CELL,
  );
}

/** @type {(pen: Pen, origin: Point, kind: LightKind) => void} */
const glow = (pen, { x, y }, { radius, colour, beamX = 0, beamY = 0 }) => {
  const length = Math.hypot(beamX, beamY);
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.atan2(beamY, beamX));
  for (const [end, from] of length > 0
    ? [
        [0, TURN / 4],
        [length, -TURN / 4],
      ]
    : [[0, 0]]) {
    const round = pen.createRadialGradient(end, 0, 0, end, 0, radius);
    for (const [share, opacity] of FALLOFF) round.addColorStop(share, colour + opacity);
    pen.fillStyle = round;
    pen.beginPath();
    pen.arc(end, 0, radius, from, from + (length > 0 ? TURN / 2 : TURN));
    pen.fill();
  }
  const across = pen.createLinearGradient(0, -radius, 0, radius);
  for (const [share, opacity] of FALLOFF) {
    for (const side of [-1, 1]) across.addColorStop((1 + side * share) / 2, colour + opacity);
  }
  pen.fillStyle = across;
  pen.fillRect(0, -radius, length, 2 * radius);
  pen.restore();
};

/**
 * A shadow starts at the far sides of a cell, so that a wall is itself lit.
 * @type {(cells: Point[], origin: Point, radius: number) => Path2D}
 */
const shadowsOf = (cells, origin, radius) => {
  const shadows = new Path2D();
  const beyond = (/** @type {Point} */ corner) => {
    const stretch = (4 * radius) / distance(corner, origin);
    return { x: origin.x + (corner.x - origin.x) * stretch, y: origin.y + (corner.y - origin.y) * stretch };
  };
  for (const cell of cells) {
    if (cell.x === Math.floor(origin.x) && cell.y === Math.floor(origin.y)) continue;
    const corners = CORNERS.map(([right, down]) => ({ x: cell.x + right, y: cell.y + down }));
    corners.forEach((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const facesAway = (to.x - from.x) * (origin.y - from.y) - (to.y - from.y) * (origin.x - from.x) > 0;
      if (!facesAway) return;
      shadows.moveTo(from.x, from.y);
      for (const { x, y } of [to, beyond(to), beyond(from)]) shadows.lineTo(x, y);
      shadows.closePath();
    });
  }
  return shadows;
};
