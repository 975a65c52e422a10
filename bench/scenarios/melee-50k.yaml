# A load for `loadtest`: 50,000 units fight in fog, and none falls during a test.
name: Melee of 50,000
seed: 1
fog: true
victory: none
map: { width: 360, height: 360 }
zones: { field: [0, 0, 360, 360] }
abilities:
  sword: { range: 1.5, cooldown: 1s, effects: [{ damage: 1 }] }
  bow: { range: 7, cooldown: 2s, effects: [{ damage: 1 }] }
kinds:
  swordsman: { health: 10000, speed: 3, sight: 10, radius: 0.4, brain: hunt, abilities: [sword] }
  bowman: { health: 10000, speed: 3, sight: 10, radius: 0.4, brain: hunt, abilities: [bow] }
teams:
  - name: north
    units: [{ kind: swordsman, count: 20000, area: field }, { kind: bowman, count: 5000, area: field }]
  - name: south
    units: [{ kind: swordsman, count: 20000, area: field }, { kind: bowman, count: 5000, area: field }]
