import assert from 'node:assert/strict';
import { test } from 'node:test';
import { covers } from '../../main/resources/web/maths.js';
import { Camera } from '../../main/resources/web/play/camera.js';

const SCREEN = { width: 1600, height: 900 };
const LARGE = { width: 1024, height: 1024 };

test('zooming keeps the place under the pointer where it is', () => {
  const camera = new Camera(LARGE, 128, SCREEN);
  camera.centreOn({ x: 500, y: 500 });
  const pointer = { x: 200, y: 700 };
  const before = camera.toMap(pointer);
  camera.zoom(1.7, pointer);
  const after = camera.toMap(pointer);
  assert.equal(camera.pixelsPerCell, 24 * 1.7);
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 1e-9);
});

test('panning moves by screen pixels, and cannot lose the map', () => {
  const camera = new Camera(LARGE, 128, SCREEN);
  camera.centreOn({ x: 500, y: 500 });
  camera.pan(48, -24);
  assert.deepEqual([camera.x, camera.y], [502, 499]);
  camera.pan(-1e9, 1e9);
  assert.equal(camera.view.x, 0);
  assert.ok(camera.view.width > 50 && camera.view.height > 25);
});

test('at any zoom and place, the request is within the limit and holds the view unless it is far', () => {
  for (const maxCells of [1, 20, 128, 4096]) {
    const camera = new Camera(LARGE, maxCells, SCREEN);
    camera.zoom(100);
    for (let step = 0; step < 60; step++) {
      camera.zoom(0.9);
      camera.centreOn({ x: (step * 331.7) % 1024, y: (step * 97.3) % 1024 });
      const request = camera.request();
      for (const side of [request.width, request.height]) assert.ok(side >= 1 && side <= maxCells);
      if (camera.view.width <= maxCells - 2) assert.ok(covers(request, camera.view));
    }
    assert.deepEqual(camera.view, { x: 0, y: 0, ...LARGE });
    assert.equal(camera.far, maxCells < 1024);
  }
});

test('a map within the limit is never far, however wide the screen', () => {
  const camera = new Camera({ width: 96, height: 64 }, 128, { width: 3440, height: 900 });
  camera.zoom(0.001);
  assert.equal(camera.far, false);
});

test('an army too large to frame is shown by its middle, near enough to see units', () => {
  const camera = new Camera(LARGE, 40, SCREEN);
  camera.frame({ x: 200, y: 300, width: 280, height: 400 }, 14);
  assert.deepEqual([camera.x, camera.y, camera.far], [340, 500, false]);
});

test('inspecting leaves room on the screen for the chunks around the camera, and is undone', () => {
  const camera = new Camera(LARGE, 128, { width: 1280, height: 720 });
  camera.centreOn({ x: 500, y: 500 });
  const usual = camera.request();
  camera.inspect(true);
  const { x, y, width, height } = camera.request();
  assert.ok(covers(camera.view, { x: x - 25, y: y - 25, width: width + 50, height: height + 50 }));
  assert.equal(camera.far, false);
  camera.inspect(false);
  assert.deepEqual(camera.request(), usual);
});

test('while inspecting, the camera reaches the corners of a map that fits on the screen', () => {
  const camera = new Camera({ width: 96, height: 64 }, 128, SCREEN);
  camera.inspect(true);
  camera.pan(-9000, 9000);
  const { x, y, height } = camera.request();
  assert.deepEqual([x, y + height], [0, 64]);
});

test('the camera glides only to what is not well in view, and a pan stops it', () => {
  const camera = new Camera(LARGE, 128, SCREEN);
  const glideTo = (place, meanwhile = () => {}) => {
    camera.centreOn({ x: 500, y: 500 });
    camera.reveal(place);
    meanwhile();
    for (let frame = 0; frame < 60; frame++) camera.glide(16);
    return camera.x;
  };
  assert.equal(glideTo({ x: 510, y: 505 }), 500);
  const short = 700 - glideTo({ x: 700, y: 505 });
  assert.ok(short > 0 && short < camera.view.width / 4, `it stops ${short} cells short`);
  assert.equal(camera.y, 500);
  assert.equal(
    glideTo({ x: 700, y: 500 }, () => camera.pan(24, 0)),
    501,
  );
});

test('the widest request is the whole of a small map, and else the limit around the camera', () => {
  const small = new Camera({ width: 32, height: 20 }, 128, SCREEN);
  assert.deepEqual(small.widestRequest(), { x: 0, y: 0, width: 32, height: 20 });
  const large = new Camera(LARGE, 128, SCREEN);
  large.centreOn({ x: 500, y: 1024 });
  assert.deepEqual(large.widestRequest(), { x: 436, y: 896, width: 128, height: 128 });
});
