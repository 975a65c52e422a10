import { ENTER_BITS, ENTITY_TYPES, LEAVE_REASONS, MASK, UPDATE_BITS } from './layout.js';

/** @import { Cursor } from './cursor.js' */
/** @import { Enter, UnitEnter, Update } from './frames.js' */
/** @import { Glossary } from './glossary.js' */

const utf8 = new TextDecoder();

/**
 * @param {Cursor} cursor
 * @param {number} bits
 * @param {Glossary} names
 * @returns {Enter}
 */
export function readEnter(cursor, bits, names) {
  const type = ENTITY_TYPES[cursor.u8()];
  const id = cursor.id();
  if (!type) return { id, type: 'unknown' };
  const x = cursor.coordinate();
  const y = cursor.coordinate();
  switch (type) {
    case 'unit': {
      /** @type {UnitEnter} */
      const unit = {
        id,
        type,
        x,
        y,
        kind: names.read('kind', cursor),
        team: names.read('team', cursor),
        health: cursor.varint(),
        velocityX: bits & ENTER_BITS.moving ? cursor.signedDistance() : 0,
        velocityY: bits & ENTER_BITS.moving ? cursor.signedDistance() : 0,
      };
      if (bits & ENTER_BITS.hasMask) readMasked(unit, cursor, names);
      return unit;
    }
    case 'prop':
      return {
        id,
        type,
        x,
        y,
        kind: names.read('prop-kind', cursor),
        padding: cursor.distance(),
        health: bits & ENTER_BITS.hasHealth ? cursor.varint() : undefined,
        open: bits & ENTER_BITS.isDoor ? cursor.u8() !== 0 : undefined,
      };
    case 'cell':
      return { id, type, x, y, kind: names.read('cell-kind', cursor) };
    case 'light':
      return {
        id,
        type,
        x,
        y,
        kind: names.read('light-kind', cursor),
        source: cursor.id() || undefined,
        velocityX: bits & ENTER_BITS.moving ? cursor.signedDistance() : 0,
        velocityY: bits & ENTER_BITS.moving ? cursor.signedDistance() : 0,
        baked: (bits & ENTER_BITS.baked) !== 0,
      };
  }
}

/**
 * @param {Cursor} cursor
 * @param {number} bits
 * @param {Glossary} names
 */
export function readUpdate(cursor, bits, names) {
  /** @type {Update} */
  const change = { id: cursor.id() };
  if (bits & UPDATE_BITS.motion) {
    change.x = cursor.coordinate();
    change.y = cursor.coordinate();
    change.velocityX = cursor.signedDistance();
    change.velocityY = cursor.signedDistance();
  }
  if (bits & UPDATE_BITS.health) change.health = cursor.varint();
  if (cursor.hasMore) readMasked(change, cursor, names);
  return change;
}

/**
 * @param {Cursor} cursor
 * @param {number} bits
 */
export function readLeave(cursor, bits) {
  return { id: cursor.id(), reason: LEAVE_REASONS[bits] ?? 'unknown' };
}

/**
 * @param {Cursor} cursor
 * @param {Glossary} names
 */
export function readStatus(cursor, names) {
  const name = names.read('status-kind', cursor);
  const stacks = cursor.varint();
  const until = cursor.varint();
  return until === 0 ? { name, stacks } : { name, stacks, until };
}

/**
 * @param {Partial<UnitEnter> & Update} record gets the fields that the mask names
 * @param {Cursor} cursor
 * @param {Glossary} names
 */
function readMasked(record, cursor, names) {
  const mask = cursor.varint();
  if (mask & MASK.maxHealth) record.maxHealth = cursor.varint();
  if (mask & MASK.radius) record.radius = cursor.distance();
  if (mask & MASK.extras) {
    const { ref, data, owner } = JSON.parse(utf8.decode(cursor.bytes(cursor.varint())));
    Object.assign(record, { ref, data, owner });
  }
  if (mask & MASK.statuses) record.statuses = cursor.list(() => readStatus(cursor, names));
  if (mask & MASK.points) {
    record.actions = cursor.varint();
    record.moves = cursor.varint() / 100;
  }
  if (mask & MASK.cooldowns) {
    record.cooldowns = cursor.list(() => ({ ability: names.read('ability', cursor), until: cursor.varint() }));
  }
  if (mask & MASK.energy) record.energy = cursor.varint();
  if (mask & MASK.inside) record.inside = cursor.id();
  if (mask & MASK.team) record.team = names.read('team', cursor);
  if (mask & MASK.padding) record.padding = cursor.distance();
  if (mask & MASK.baked) record.baked = cursor.u8() !== 0;
  if (mask & MASK.lightKind) record.kind = names.read('light-kind', cursor);
  if (mask & MASK.cellKind) record.kind = names.read('cell-kind', cursor);
  if (mask & MASK.members) record.members = cursor.varint();
  if (mask & MASK.open) record.open = cursor.u8() !== 0;
}
