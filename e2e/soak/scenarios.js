export const SIDE = 192;

const everywhere = [0, 0, SIDE, SIDE];

/** Never ends, and never stands still. */
export const crowd = {
  victory: 'none',
  map: { width: SIDE, height: SIDE },
  kinds: { walker: { brain: 'wander' } },
  teams: ['good', 'flooder', 'asker'].map((name) => ({
    name,
    units: [{ kind: 'walker', count: 100, area: everywhere }],
  })),
};

/** Is usually decided while its players are still there. */
export const brawl = {
  map: { width: 48, height: 48 },
  abilities: { strike: { range: 1.5, cooldown: '1s', effects: [{ damage: 25 }] } },
  kinds: { soldier: { health: 100, speed: 4, brain: 'hunt', abilities: ['strike'] } },
  teams: [
    { name: 'red', units: [{ kind: 'soldier', count: 80, area: [0, 0, 16, 48] }] },
    { name: 'blue', units: [{ kind: 'soldier', count: 40, area: [32, 0, 16, 48] }] },
  ],
};
