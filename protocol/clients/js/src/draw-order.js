/** @import { Entity } from './types.js' */

/** Past this many shifts an entity, a general sort is about as quick. */
const MAX_SHIFTS_PER_ENTITY = 32;

/** @type {(a: Entity, b: Entity) => number} */
const byDepth = (a, b) => a.drawY - b.drawY || a.id - b.id;

/** The units to draw. Those that stay keep their order from one call to the next, which is what makes the sort cheap. */
export class DrawList {
  /** @type {Entity[]} */
  #entities = [];
  /** @type {Set<Entity>} Those not yet in the list. */
  #added = new Set();
  /** @type {Set<Entity>} Those still in it. */
  #removed = new Set();

  /** @param {Entity} entity */
  add(entity) {
    if (!this.#removed.delete(entity)) this.#added.add(entity);
  }

  /** @param {Entity} entity */
  remove(entity) {
    if (!this.#added.delete(entity)) this.#removed.add(entity);
  }

  sorted() {
    if (this.#removed.size > 0) this.#entities = this.#entities.filter((entity) => !this.#removed.has(entity));
    for (const entity of this.#added) this.#entities.push(entity);
    this.#removed.clear();
    this.#added.clear();
    sortForDrawing(this.#entities);
    return this.#entities;
  }
}

/**
 * Sorts in place by `drawY`, then id. Between two animation frames an entity passes only a few others, so an insertion
 * sort of the previous order is close to one pass. After a reset or a camera's jump it gives way to the general sort.
 *
 * @param {Entity[]} entities
 */
function sortForDrawing(entities) {
  let shiftsLeft = entities.length * MAX_SHIFTS_PER_ENTITY;
  for (let next = 1; next < entities.length; next++) {
    const entity = entities[next];
    let at = next;
    for (; at > 0 && byDepth(entities[at - 1], entity) > 0; at--) entities[at] = entities[at - 1];
    entities[at] = entity;
    shiftsLeft -= next - at;
    if (shiftsLeft < 0) {
      entities.sort(byDepth);
      return;
    }
  }
}
