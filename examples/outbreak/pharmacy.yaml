# The same rules in turns, unit by unit. Place a squad, then hold the counter for two rounds.
include: rules.yaml
name: The pharmacy
pacing: turns
turns: {order: initiative, clock: 45s, deploymentClock: 1m}
roundLength: 3s
timeLimit: 30 rounds
waitForPlayers: {timeout: 1h}

map:
  legend:
    "x": {prop: wreck}
    "+": {cellEffect: medkit}
    "c": {cellEffect: corruption}
  rows:
    - ".......###########"
    - "....x..#....#....#"
    - "............#..+.#"
    - ".......#.........#"
    - "..x....#..c......#"
    - ".......#....#....#"
    - "............#....#"
    - ".......###########"

zones:
  street: [0, 1, 2, 6]
  counter: [14, 4, 3, 3]

triggers:
  alarm:
    when: enter
    zone: counter
    team: squad
    once: true
    aim: [0.5, 0.5]
    effects: [{summon: walker, count: 3, team: horde}]

goals:
  - {hold: counter, duration: 2 rounds, team: squad}

teams:
  - name: squad
    deployment: street
    units:
      - {kind: soldier, count: 2, brain: none}
      - {kind: warden, brain: none}
      - {kind: medic, brain: none}
  - name: horde
    seats: []
    units:
      - {kind: walker, count: 9, area: [8, 1, 9, 6]}
      - {kind: bloater, at: [13.5, 4.5]}
