# graveyard.yaml
include: [standard, magic.yaml]
name: Graveyard
day: night
weather: [{clear: 3 rounds}, rain]

map:
  legend:
    ",": {name: field, cost: 1, fuel: burns}
    "g": {prop: gravestone}
    "t": {prop: tree}
    "l": {prop: lamp}
    "f": {cellEffect: fire, ground: ","}
    "+": {cellEffect: potion}
  rows:
    - "t.....,,,,,,..####"
    - "......,,f,,,.....#"
    - "....l...g...g....#"
    - ".................#"
    - "......+..........#"
    - "....t...g...g..l.#"
    - ".................#"
    - "t.........t...####"

props:
  gravestone: {look: rock, blocks: true, cover: 0.4, health: 20}
cellEffects:
  potion: {look: pickup, consumed: true, effects: [{heal: 20}]}

zones:
  gate: [0, 2, 3, 4]
  tomb: [14, 2, 3, 3]

triggers:
  restless:
    when: round
    after: 3 rounds
    every: 3 rounds
    team: undead
    aim: [16.5, 1.5]
    effects: [{summon: ghoul}]

goals:
  - {hold: tomb, duration: 2 rounds, team: heroes}
  - {leader: morwen}

teams:
  - name: heroes
    deployment: gate
    units:
      - {kind: paladin, count: 2}
      - {kind: witch, ref: morwen}
  - name: undead
    seats: []
    units:
      - {kind: ghoul, count: 5, area: tomb}
