# duel.yaml
name: Duel
pacing: turns
map: {width: 12, height: 8}

abilities:
  sword: {effects: [{damage: {min: 8, max: 12}, plus: {power: 1}}]}
  claw: {chance: 0.8, effects: [{damage: {min: 6, max: 9}}]}

kinds:
  paladin: {health: 60, armour: 2, power: 4, brain: none, abilities: [sword]}
  ghoul: {health: 24, moves: 5, brain: hunt, abilities: [claw]}

teams:
  - name: heroes
    units:
      - {kind: paladin, at: [1.5, 3.5]}
  - name: undead
    seats: []
    units:
      - {kind: ghoul, count: 2, area: [9, 1, 2, 6]}
