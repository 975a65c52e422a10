/** @typedef {'tower' | 'villager' | 'catapult' | 'mage' | 'healer' | 'champion' | 'archer' | 'skirmisher' | 'rider' | 'footman' | 'wagon' | 'cottage' | 'beast' | 'ghoul'} Role */

/** The longest range that counts as hand to hand. */
export const MELEE_CELLS = 2.75;

/**
 * Chooses a kind's silhouette by what it can do, so that any scenario can be read at a glance.
 * @param {{name?: string, speed: number, radius: number, carries?: number, energy?: number, squad?: number, abilities: {range: number, radius: number, automatic: boolean, targets: string[]}[]}} kind
 * @returns {Role}
 */
export function roleOf({ name = '', speed, radius, carries = 0, energy = 0, squad, abilities }) {
  if (carries > 0) return speed === 0 ? 'cottage' : 'wagon';
  if (speed === 0) return 'tower';
  const weapon = abilities.find(({ automatic }) => automatic) ?? abilities.at(0);
  if (!weapon) return 'villager';
  if (abilities.some(({ targets }) => targets.includes('friends') && !targets.includes('enemies'))) return 'healer';
  if (weapon.range > MELEE_CELLS) {
    if (weapon.radius > 0) return radius > 0.5 || speed <= 2 ? 'catapult' : 'mage';
    if (energy > 0) return 'mage';
    return weapon.range > 2 * MELEE_CELLS ? 'archer' : 'skirmisher';
  }
  if (/wolf|hound|dog|beast/i.test(name)) return 'beast';
  if (/zombie|ghoul|shambler|brute|undead/i.test(name)) return 'ghoul';
  if (!squad && abilities.some(({ automatic }) => !automatic)) return 'champion';
  return speed >= 4 && radius > 0.4 ? 'rider' : 'footman';
}

/**
 * How large a unit is drawn. A figure of size 1 is a little over a cell tall.
 * @param {number} radius
 */
export function sizeOf(radius) {
  return Math.max(0.75, 0.35 + 1.3 * radius);
}
