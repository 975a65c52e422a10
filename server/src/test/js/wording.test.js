import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outcome, whyRefused } from '../../main/resources/web/wording.js';

test('a battle that was called off is not a draw', () => {
  const title = (reason, ...winners) => outcome({ winners, reason }, 'red').title;
  assert.equal(title('deleted'), 'Battle ended');
  assert.equal(title('no-show'), 'Battle ended');
  assert.equal(title('no-show', 'red'), 'Victory');
  assert.equal(title('time-limit'), 'Draw');
});

test('a command that could not be stored is to be given again, and other refusals speak for themselves', () => {
  assert.match(whyRefused({ code: 'storage-failed', message: 'the journal is closed' }), /not done; try again$/);
  assert.equal(whyRefused({ code: 'off-map', message: 'that is off the map' }), 'that is off the map');
});
