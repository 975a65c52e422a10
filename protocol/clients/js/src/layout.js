// The numbers of a binary frame. The layout is under "Binary frames" in docs/protocol.md.

export const FRAME = 1;
export const HEAD = { reset: 1, more: 2 };
export const SECTION = { enter: 1, update: 2, events: 3, leave: 4 };

export const ENTITY_TYPES = /** @type {const} */ ([undefined, 'unit', 'prop', 'cell', 'light']);
export const ENTER_BITS = { moving: 1, hasMask: 2, hasHealth: 1, isDoor: 2, baked: 2 };
export const UPDATE_BITS = { motion: 1, health: 2 };

export const MASK = {
  maxHealth: 1,
  radius: 2,
  extras: 4,
  statuses: 8,
  points: 16,
  cooldowns: 32,
  energy: 64,
  inside: 128,
  team: 256,
  padding: 512,
  baked: 1024,
  lightKind: 2048,
  cellKind: 4096,
  members: 8192,
  open: 16384,
};

export const EVENT_TYPES = /** @type {const} */ ([
  undefined,
  'ability',
  'hit',
  'miss',
  'died',
  'order-done',
  'healed',
  'status',
  'moved',
  'summoned',
  'entered',
  'left',
  'converted',
  'unreachable',
]);
export const EVENT_BITS = { aimed: 1, hasCause: 1, forced: 1 };

export const LEAVE_REASONS = ['died', 'hidden', 'culled'];
export const ORDER_ENDS = ['done', 'replaced', 'unreachable', 'blocked', 'target-lost'];
export const HIT_CAUSES = ['ability', 'status', 'cell', 'trigger', 'cost'];
