import { clamp } from './maths.js';

/** @import { Rect } from './maths.js' */
/** @typedef {CanvasRenderingContext2D} Pen */

export const TURN = 2 * Math.PI;
const MAX_PIXELS_PER_CELL = 255;

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {Pen} */ (canvas.getContext('2d'));
}

/**
 * A new canvas that is not on the page.
 * @param {number} width
 * @param {number} height
 */
export function sheet(width, height) {
  return penOf(Object.assign(document.createElement('canvas'), { width, height }));
}

/**
 * Gives a canvas one pixel for each device pixel that it covers.
 * @param {HTMLCanvasElement} canvas
 */
export function sharpen(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** @type {(pen: Pen, colour: string, x: number, y: number, radiusX: number, radiusY?: number) => void} */
export const blob = (pen, colour, x, y, radiusX, radiusY = radiusX) => {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, TURN);
  pen.fill();
};

/** @type {(pen: Pen, colour: string, x: number, y: number, width: number, height: number) => void} */
export const box = (pen, colour, x, y, width, height) => {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
};

/** @type {(pen: Pen, colour: string, width: number, ...points: number[]) => void} */
export const line = (pen, colour, width, ...points) => {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  pen.stroke();
};

/** @type {(pen: Pen, colour: string, width: number, x: number, y: number, radiusX: number, radiusY?: number) => void} */
export const ring = (pen, colour, width, x, y, radiusX, radiusY = radiusX) => {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, TURN);
  pen.stroke();
};

/** @type {(pen: Pen, colour: string, width: number, rect: Rect) => void} */
export const outline = (pen, colour, width, rect) => {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.strokeRect(rect.x, rect.y, rect.width, rect.height);
};

/**
 * Outlined text, centred over a place.
 * @type {(pen: Pen, colour: string, size: number, text: string, x: number, y: number) => void}
 */
export const label = (pen, colour, size, text, x, y) => {
  pen.save();
  pen.translate(x, y);
  // Browsers round very small font sizes, so the text is set large and scaled down.
  pen.scale(size / 14, size / 14);
  Object.assign(pen, {
    font: 'bold 14px system-ui',
    textAlign: 'center',
    lineWidth: 3.5,
    strokeStyle: '#14181c',
    fillStyle: colour,
  });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
};

/**
 * The resolution at which to paint a picture that is shown at a scale. It goes in half-octave steps, so that zooming
 * does not paint new pictures on every frame.
 * @param {number} scale in device pixels a cell
 */
export function resolutionFor(scale) {
  return clamp(Math.round(2 ** (Math.ceil(2 * Math.log2(scale)) / 2)), 4, MAX_PIXELS_PER_CELL);
}
