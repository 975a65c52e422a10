import { readStatus } from './binary-entities.js';
import { EVENT_BITS, EVENT_TYPES, HIT_CAUSES, ORDER_ENDS } from './layout.js';

/** @import { Cursor } from './cursor.js' */
/** @import { BattleEvent } from './frames.js' */
/** @import { Glossary } from './glossary.js' */

/**
 * @param {Cursor} cursor
 * @param {number} bits
 * @param {Glossary} names
 * @returns {BattleEvent | undefined} nothing for a type from a later release
 */
export function readEvent(cursor, bits, names) {
  const type = EVENT_TYPES[cursor.u8()];
  if (!type) return undefined;
  const x = cursor.coordinate();
  const y = cursor.coordinate();
  const subject = cursor.id();
  switch (type) {
    case 'ability':
      return {
        type,
        x,
        y,
        unit: subject,
        ability: names.read('ability', cursor),
        ...optionalId('target', cursor),
        ...(bits & EVENT_BITS.aimed ? { aimX: cursor.coordinate(), aimY: cursor.coordinate() } : {}),
      };
    case 'hit':
      return {
        type,
        x,
        y,
        target: subject,
        ...optionalId('source', cursor),
        damage: cursor.varint(),
        health: cursor.varint(),
        ...(bits & EVENT_BITS.hasCause ? { cause: HIT_CAUSES[cursor.u8()] ?? 'unknown' } : {}),
      };
    case 'miss':
      return { type, x, y, target: subject, ...optionalId('source', cursor) };
    case 'died':
      return { type, x, y, unit: subject, ...optionalId('killer', cursor) };
    case 'order-done':
      return { type, x, y, unit: subject, seq: cursor.varint(), reason: ORDER_ENDS[cursor.u8()] ?? 'unknown' };
    case 'healed':
      return {
        type,
        x,
        y,
        target: subject,
        ...optionalId('source', cursor),
        amount: cursor.varint(),
        health: cursor.varint(),
      };
    case 'status': {
      const source = optionalId('source', cursor);
      const { name, ...state } = readStatus(cursor, names);
      return { type, x, y, target: subject, ...source, status: name, ...state };
    }
    case 'moved':
      return {
        type,
        x,
        y,
        unit: subject,
        kind: names.read('kind', cursor),
        team: names.read('team', cursor),
        path: readPath(cursor, { x, y }),
        ...(bits & EVENT_BITS.forced ? { forced: true } : {}),
      };
    case 'summoned':
      return { type, x, y, unit: subject, ...optionalId('source', cursor) };
    case 'entered':
    case 'left':
      return { type, x, y, unit: subject, ...optionalId('target', cursor) };
    case 'converted':
      return { type, x, y, unit: subject, team: names.read('team', cursor) };
    case 'unreachable':
      return { type, x, y, unit: subject, seq: cursor.varint(), aimX: cursor.coordinate(), aimY: cursor.coordinate() };
  }
}

/**
 * @param {Cursor} cursor
 * @param {{x: number, y: number}} point what the first offset is from
 */
function readPath(cursor, point) {
  return cursor.list(() => (point = { x: point.x + cursor.signedDistance(), y: point.y + cursor.signedDistance() }));
}

/**
 * @param {string} field
 * @param {Cursor} cursor
 */
function optionalId(field, cursor) {
  const id = cursor.id();
  return id === 0 ? {} : { [field]: id };
}
