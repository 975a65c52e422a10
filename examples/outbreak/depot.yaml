# Real time. Keep anyone alive in and around the depot until dawn, or kill the mother of the horde.
include: rules.yaml
name: The depot
reserve: 400
waitForPlayers: {timeout: 1h}

day: [{dusk: 20s}, {night: 90s}, dawn]
weather: [{clear: 40s}, {snow: 30s}, {fog: 20s}]

map:
  legend:
    ".": {name: snow}
    "=": {name: road}
    "H": {name: house, walkable: false, blocksSight: true}
    "f": {name: fence, walkable: false, cover: 0.3}
    "l": {prop: lamp}
    "x": {prop: wreck, ground: "="}
    "+": {cellEffect: medkit}
  rows:
    - ".......................==......................."
    - ".......................==......................."
    - ".......................==......................."
    - "....HHHHH..............==....HHHHH.............."
    - "....HHHHH....HHHH......==....HHHHH.............."
    - "....HHHHH....HHHH......x=....HHHHH.....HHHHH...."
    - ".............HHHH......==....HHHHH.....HHHHH...."
    - ".............HHHH......==..............HHHHH...."
    - ".....HHHH..............==.l....................."
    - ".....HHHH.........ffff====ffff.................."
    - ".....HHHH.........f+...==...+f.................."
    - ".................lf....==....f.................."
    - "..........l.......=....==....=.................."
    - "==============x===========================x====="
    - "=======x=========================x=============="
    - "..................=....==....=........l........."
    - "..................f....==....fl................."
    - "..................f+...==...+f......HHHH........"
    - "..................ffff====ffff......HHHH........"
    - "....HHHHH............l.==...........HHHH........"
    - "....HHHHH....HHHH......==......................."
    - "....HHHHH....HHHH......==......................."
    - "....HHHHH....HHHH......=x....HHHHH.......HHHH..."
    - ".......................==....HHHHH.......HHHH..."
    - ".......................==....HHHHH.......HHHH..."
    - ".......................==......................."
    - ".......................==......................."
    - ".......................==......................."

zones:
  yard: [20, 11, 8, 6]

triggers:
  west: {when: timer, after: 10s, every: 20s, team: horde, aim: [1.5, 13.5], effects: [{summon: walker, count: 16}]}
  east: {when: timer, every: 20s, team: horde, aim: [46.5, 14.5], effects: [{summon: walker, count: 16}]}
  south: {when: timer, after: 35s, every: 25s, team: horde, aim: [23.5, 26.5], effects: [{summon: bloater, count: 3}]}
  airdrop: {when: timer, every: 30s, aim: [23.5, 13.5], radius: 1, effects: [{cellEffect: medkit}]}

goals:
  - {survive: 2m, team: survivors}
  - {leader: mother}

teams:
  - name: survivors
    units:
      - {kind: bus, at: [26.5, 16.5]}
      - {kind: soldier, count: 6, area: yard}
      - {kind: warden, count: 3, area: yard}
      - {kind: medic, count: 2, area: yard}
      - {kind: civilian, count: 14, area: yard}
  - name: horde
    seats: []
    units:
      - {kind: mother, at: [46.5, 1.5], ref: mother, brain: guard}
      - {kind: walker, count: 30, area: [0, 0, 48, 3]}
