# A load for `loadtest --battles`: 100 units fight in fog, where a camera always has them in view.
name: Room
seed: 1
fog: true
victory: none
map: { width: 80, height: 48 }
zones: { field: [28, 14, 24, 20] }
abilities:
  sword: { range: 1.5, cooldown: 1s, effects: [{ damage: 1 }] }
  bow: { range: 7, cooldown: 2s, effects: [{ damage: 1 }] }
kinds:
  swordsman: { health: 10000, speed: 3, sight: 10, radius: 0.4, brain: hunt, abilities: [sword] }
  bowman: { health: 10000, speed: 3, sight: 10, radius: 0.4, brain: hunt, abilities: [bow] }
teams:
  - name: north
    units: [{ kind: swordsman, count: 40, area: field }, { kind: bowman, count: 10, area: field }]
  - name: south
    units: [{ kind: swordsman, count: 40, area: field }, { kind: bowman, count: 10, area: field }]
