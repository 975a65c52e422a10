# Raiders come over the river from dusk to dawn. The villagers win by killing their chief, or by lasting the night, and
# lose if the raiders hold the green. The player has the only seat.
name: Village
include: standard
pacing: turns

day: [{dusk: 2 rounds}, {night: 15 rounds}, dawn]
weather: [{clear: 5 rounds}, {rain: 4 rounds}, {storm: 3 rounds}, rain]

zones:
  green: [9, 6, 4, 5]

goals:
  - {leader: chief}
  - {survive: 18 rounds, team: villagers}
  - {hold: green, duration: 2 rounds, team: raiders}

triggers:
  fire-arrow: {when: round, after: 2 rounds, aim: [13.5, 14.5], radius: 1, effects: [{cellEffect: fire}]}
  north-ford: {when: round, after: 3 rounds, team: raiders, aim: [25.5, 2.5], effects: [{summon: wolf, count: 3}]}
  south-ford:
    when: round
    after: 5 rounds
    team: raiders
    aim: [23.5, 16.5]
    effects: [{summon: raider, count: 2}, {summon: firebrand}]
  war-band:
    when: round
    after: 8 rounds
    team: raiders
    aim: [29.5, 9.5]
    effects: [{summon: raider, count: 2}, {summon: slinger}]

map:
  rows:
    - "tt.t....t.....t...*~~*..t..TTTTT"
    - "t...HHH....HHH....*~~*.....TTTTT"
    - "....HHH....HHH..t.*~~*..t....TTT"
    - ".t...=......=......ooo........TT"
    - ".....=.l....=.....mooom...t....."
    - "..HH.========......*~~*........t"
    - "..HH.=......=..t...*~~*.www....."
    - ".....=..O...=......*~~*wwwww...."
    - "....l=......=l...i.*~~*wwhww.t.."
    - "===================BBBB========="
    - "===================BBBB========="
    - "......=..........i.*~~*wwwww...."
    - ".HHH..=.fff.ffff...*~~*wwwhww..."
    - ".HHH..=.fwwwwwww..*~~*..wwww..t."
    - "..=====lfwwhwwww..*~~*.........."
    - "........fwwwwwhw.mooom...t......"
    - ".t..HH..fwwwwwww..ooo..........T"
    - "....HH..ffff.fff.*~~*...t.....TT"
    - "t................*~~*.......TTTT"
    - "tt..t...t....t...*~~*..t..TTTTTT"
  legend:
    ".": {name: grass}
    "=": {name: road}
    "B": {name: bridge}
    "o": {name: ford, cost: 2, fuel: wet}
    "w": {name: field, fuel: burns}
    "T": {defence: 0.25}
    "H": {name: house, walkable: false, blocksSight: true, cover: 0.4}
    "f": {name: fence, walkable: false, cover: 0.25}
    "t": {prop: tree}
    "l": {prop: lamp}
    "i": {prop: torch}
    "O": {prop: well}
    "h": {prop: haystack, ground: "w"}
    "*": {prop: foam, ground: "~"}
    "m": {cellEffect: mud}
  props:
    - {kind: moonbeam, at: [29.5, 0.5]}
  cellEffects:
    - {kind: fire, area: [25, 13, 3, 1]}

props:
  well: {blocks: true, cover: 0.3}
  haystack: {blocks: true, cover: 0.3, health: 12, burns: true, padding: {burning: 1}}

statuses:
  rallied: {modifiers: {armour: 2}}
  frenzied: {modifiers: {power: 3}}
  biding: {duration: 8 rounds, stopsMoving: true, harmful: false, modifiers: {armour: 4}}
  dazed: {duration: 2 rounds, modifiers: {speed: -50%}}

abilities:
  sword: {effects: [{damage: {min: 10, max: 14}, plus: {power: 1}}]}
  shield-bash: {cooldown: 2 rounds, effects: [{damage: 10}, {push: 2}, {status: dazed}]}
  arrow: {range: 7, minRange: 2, chance: 0.9, effects: [{damage: {min: 13, max: 18}}]}
  piercing-shot: {range: 7, shape: line, cooldown: 3 rounds, effects: [{damage: {min: 14, max: 18}, pierces: true}]}
  firebolt: {range: 5, effects: [{damage: {min: 8, max: 11}}, {status: burning}]}
  firepot:
    range: 6
    minRange: 2
    shape: circle
    radius: 1.2
    targets: anyone
    lineOfSight: false
    cost: {energy: 3}
    effects: [{damage: {min: 10, max: 14}}, {cellEffect: fire}]
  staff: {effects: [{damage: {min: 5, max: 8}}]}
  mend: {range: 4, cooldown: 2 rounds, effects: [{heal: {min: 14, max: 20}}, {cure: burning}]}
  axe: {chance: 0.9, effects: [{damage: {min: 8, max: 12}, plus: {power: 1}}]}
  sling: {range: 5, chance: 0.8, effects: [{damage: {min: 6, max: 9}}]}
  brand:
    range: 5
    minRange: 2
    shape: circle
    radius: 1
    targets: anyone
    cooldown: 2 rounds
    effects: [{damage: {min: 4, max: 7}}, {cellEffect: fire}]
  bite: {effects: [{damage: {min: 6, max: 10}, plus: {power: 1}}]}
  cleave: {range: 1.5, shape: cone, angle: 150, cooldown: 2 rounds, effects: [{damage: {min: 12, max: 16}}, {push: 1}]}

kinds:
  knight:
    health: 80
    armour: 2
    power: 5
    brain: none
    abilities: [sword, shield-bash]
    auras: [{status: rallied, radius: 2}]
    triggers:
      riposte: {when: hit, range: 1.5, cooldown: 1 round, effects: [{damage: 6}]}
  archer: {health: 45, sight: 12, moves: 5, brain: none, abilities: [arrow, piercing-shot]}
  pyromancer:
    health: 45
    energy: 6
    energyPerRound: 1
    brain: none
    abilities: [firebolt, firepot]
    immunities: [burning]
  healer: {health: 45, brain: none, abilities: [staff, mend], light: torch}
  cart: {health: 70, armour: 3, moves: 6, brain: none, carries: 2, light: torch}

  raider: {health: 36, moves: 5, sight: 12, brain: hunt, abilities: [axe], light: torch}
  slinger: {health: 26, sight: 12, brain: hunt, abilities: [sling]}
  firebrand: {health: 28, sight: 12, brain: hunt, abilities: [sling, brand], light: torch}
  wolf: {health: 22, moves: 6, sight: 16, evasion: 0.15, brain: hunt, abilities: [bite]}
  chief:
    health: 120
    armour: 2
    power: 3
    sight: 12
    brain: hunt
    abilities: [axe, cleave]
    statuses: [biding]
    auras: [{status: frenzied, radius: 3}]
    light: torch

teams:
  - name: villagers
    units:
      - {kind: knight, at: [15.5, 9.5]}
      - {kind: knight, at: [15.5, 10.5]}
      - {kind: archer, at: [14.5, 8.5]}
      - {kind: pyromancer, at: [14.5, 11.5]}
      - {kind: healer, at: [13.5, 9.5]}
      - {kind: cart, at: [12.5, 10.5]}
  - name: raiders
    seats: []
    units:
      - {kind: chief, at: [31.5, 8.5], ref: chief}
      - {kind: raider, at: [25.5, 9.5]}
      - {kind: raider, at: [26.5, 10.5]}
      - {kind: raider, at: [28.5, 10.5]}
      - {kind: slinger, at: [27.5, 8.5]}
