import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inviteLink, readFragment, socketUrl, withoutKey } from '../../main/resources/web/links.js';

test('a fragment gives its key and ticket', () => {
  assert.deepEqual(readFragment('#key=a%26b&ticket=x.y-z'), { key: 'a&b', ticket: 'x.y-z', recording: null });
  assert.deepEqual(readFragment(''), { key: null, ticket: null, recording: null });
});

test('a link to a recording outlives its key', () => {
  assert.equal(readFragment('#recording').recording, '');
  assert.equal(withoutKey('http://a.test/#key=k&recording=7f'), 'http://a.test/#recording=7f');
});

test('the socket is beside the page', () => {
  assert.equal(socketUrl('https://play.example/war/?a=1#ticket=t'), 'wss://play.example/war/ws');
});

test('an invite goes to the public address, and carries only the ticket', () => {
  assert.equal(
    inviteLink('http://localhost:81/#key=k', 'wss://play.example/war/ws', 't'),
    'https://play.example/war/#ticket=t',
  );
  // Behind a proxy that ends TLS, the server knows the host but not the scheme.
  assert.equal(
    inviteLink('https://play.example/?q#key=k', 'ws://play.example/ws', 't'),
    'https://play.example/#ticket=t',
  );
});
