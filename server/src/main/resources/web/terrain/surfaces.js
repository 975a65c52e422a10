import { dice } from './noise.js';

/**
 * How a ground looks.
 * @typedef {object} Surface
 * @property {number[]} soil the colour under any features, as red, green and blue
 * @property {number[]} afar the colour from too far to make out features
 * @property {'tufts' | 'stones' | 'reeds' | 'rocks' | 'trees' | 'pines' | 'wall' | 'house' | 'fence' | 'furrows' | 'cobbles' | 'planks' | 'none'} features
 * @property {number} depth of water: 0 for none, 1 for too deep to wade
 * @property {boolean} paved
 * @property {boolean} tall
 */

/** @type {(soil: number[], features: Surface['features'], more?: Partial<Surface>) => Surface} */
const surface = (soil, features, more) => ({
  soil,
  afar: soil,
  features,
  depth: 0,
  paved: false,
  tall: false,
  ...more,
});

const MEADOW = [112, 152, 72];
const GRASS = surface(MEADOW, 'tufts');
const WATER = surface(MEADOW, 'none', { depth: 1, afar: [48, 116, 156] });
const ROCKS = surface([122, 126, 98], 'rocks', { afar: [132, 132, 126] });
const WALL = surface([112, 124, 84], 'wall', { afar: [166, 160, 148], tall: true });
const HOUSE = surface([112, 124, 84], 'house', { afar: [168, 92, 66], tall: true });
const FENCE = surface(MEADOW, 'fence', { afar: [136, 124, 76] });
const PINES = surface([44, 80, 52], 'pines', { afar: [40, 88, 62], tall: true });
const WOOD = surface([66, 108, 54], 'trees', { afar: [54, 106, 54], tall: true });
const ROUGH = surface([146, 142, 84], 'stones');

/** @type {[RegExp, Surface][]} */
const WALKABLE_BY_NAME = [
  [/^open$|grass|meadow|plain/i, GRASS],
  [/cobble|pav(ed|ing|ement)|plaza/i, surface([134, 130, 120], 'cobbles')],
  [/road|path|street|track/i, surface(MEADOW, 'none', { paved: true, afar: [192, 166, 118] })],
  [/bridge|pier|dock/i, surface(MEADOW, 'planks', { depth: 1, afar: [160, 116, 72] })],
  [/ford|shallow|stream|water|river/i, surface(MEADOW, 'stones', { depth: 0.05, afar: [116, 176, 176] })],
  [/swamp|marsh|bog/i, surface([84, 116, 88], 'reeds')],
  [/field|crop/i, surface([150, 128, 74], 'furrows')],
  [/mud|dirt/i, surface([116, 90, 62], 'none')],
  [/sand|desert|beach|dune/i, surface([218, 196, 140], 'none')],
  [/snow|\bice/i, surface([222, 232, 238], 'none')],
];

/**
 * What a ground does decides how it looks, so that a player can trust the picture. Its name only chooses among the
 * looks that fit.
 * @param {{name: string, walkable: boolean, blocksSight: boolean, cost: number}} ground
 * @returns {Surface}
 */
export function surfaceOf({ name, walkable, blocksSight, cost }) {
  if (!walkable && blocksSight) {
    if (/house|roof|hut|barn/i.test(name)) return HOUSE;
    return /tree|forest|wood|hedge/i.test(name) ? PINES : WALL;
  }
  if (!walkable) {
    if (/fence/i.test(name)) return FENCE;
    return /water|river|lake|sea|ocean|moat|pond/i.test(name) ? WATER : ROCKS;
  }
  if (blocksSight) return WOOD;
  const known = WALKABLE_BY_NAME.find(([pattern]) => pattern.test(name));
  if (known) return known[1];
  const { soil, features } = cost > 1 ? ROUGH : GRASS;
  return name === 'rough' ? ROUGH : surface(tinted(soil, name), features);
}

/** @type {(colour: number[], name: string) => number[]} */
const tinted = (colour, name) => {
  const seed = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
  return colour.map((channel, i) => Math.round(channel + 60 * (dice(seed, i) - 0.4)));
};
