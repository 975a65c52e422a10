# Two companies go into a city of the dead. They win by holding both bell towers at once, and lose if they all fall or
# time runs out. Survivors wait behind the doors of three refuges. A graveyard refills until its crypt is broken, and the
# lich sends hounds to the bells for as long as it stands.
#
# The ground, units, spawners and zones are in horde.tmx, which opens in Tiled.
name: The bells of Harrowgate
include: standard
day: dusk

# The pack stays awake, so that it can cross the city.
activation: {teams: [dead]}

goals:
  - {hold: [north bell, south bell], duration: 30s, team: blue}
  - {survive: 15m, team: dead}

triggers:
  gate:
    when: enter
    zone: gatehouse
    once: true
    aim: [32.5, 98]
    radius: 2
    effects: [{door: open}]
  # Survivors join whoever finds them.
  north-refuge:
    when: enter
    zone: north refuge
    once: true
    only: {kinds: [captain, swordsmen, archers, priest, pyromancer]}
    effects: [{summon: swordsmen, count: 3}, {summon: archers, count: 2}]
  south-refuge:
    when: enter
    zone: south refuge
    once: true
    only: {kinds: [captain, swordsmen, archers, priest, pyromancer]}
    effects: [{summon: swordsmen, count: 3}, {summon: archers, count: 2}]
  east-refuge:
    when: enter
    zone: east refuge
    once: true
    only: {kinds: [captain, swordsmen, archers, priest, pyromancer]}
    effects: [{summon: swordsmen, count: 4}, {summon: priest}, {summon: pyromancer}]

map:
  file: horde.tmx
  terrain:
    - {class: grass, symbol: "."}
    - {class: road, symbol: "="}
    - {class: cobbles, symbol: "c"}
    - {class: field, symbol: "w"}
    - {class: bridge, symbol: "B"}
    - {class: water, symbol: "~"}
    - {class: house, symbol: "H"}
    - {class: wall, symbol: "#"}
    - {class: fence, symbol: "f"}
    - {class: tree, symbol: "t"}
    - {class: lamp, symbol: "l"}
    - {class: grave, symbol: "g"}
  legend:
    ".": {name: grass}
    "=": {name: road}
    "c": {name: cobbles}
    "w": {name: field, fuel: burns}
    "B": {name: bridge}
    "H": {name: house, walkable: false, blocksSight: true}
    "f": {name: fence, walkable: false}
    "t": {prop: tree}
    "l": {prop: lamp, ground: "c"}
    "g": {prop: grave}

props:
  lamp: {blocks: false}
  door: {health: 400}
  gate: {look: door, colour: "#6a6e78", door: true, blocks: true, blocksSight: true}
  bell: {bounds: [-0.9, -1.4, 2, 2.1], light: lamp}
  campfire: {light: torch}
  well: {blocks: true}
  tent: {}
  crate: {}
  barrel: {}
  grave: {}

cellEffects:
  fire: {duration: 6s}

statuses:
  rallied: {modifiers: {power: 3}}
  dazed: {duration: 3s, stopsMoving: true, stopsActing: true}

abilities:
  sword: {range: 1.8, effects: [{damage: {min: 8, max: 13}, plus: {power: 1}}]}
  arrow: {range: 7, cooldown: 1200ms, effects: [{damage: {min: 7, max: 11}, plus: {power: 1}}]}
  cleave: {range: 2.2, shape: cone, angle: 140, effects: [{damage: {min: 6, max: 10}}]}
  war-cry:
    range: 3
    shape: circle
    radius: 4
    cooldown: 15s
    automatic: false
    effects: [{damage: 4}, {push: 2}, {status: dazed}]
  open-or-shut: {range: 3, shape: circle, radius: 2.5, lineOfSight: false, automatic: false, effects: [{door: toggle}]}
  firebolt: {range: 6, shape: circle, radius: 1, cooldown: 2s, effects: [{damage: {min: 4, max: 7}}]}
  firepot:
    range: 9
    shape: circle
    radius: 2.5
    targets: anyone
    lineOfSight: false
    cooldown: 12s
    automatic: false
    effects: [{damage: 10}, {cellEffect: fire}]
  mend: {range: 6, effects: [{heal: 24}]}

  claw: {range: 1.6, cooldown: 1500ms, effects: [{damage: {min: 2, max: 4}}]}
  bite: {range: 1.6, effects: [{damage: {min: 3, max: 6}}]}
  bone-arrow: {range: 6, cooldown: 2s, chance: 0.8, effects: [{damage: {min: 4, max: 7}}]}
  smash: {range: 2, cooldown: 2s, effects: [{damage: {min: 14, max: 22}}]}
  blight: {range: 7, shape: circle, radius: 1.5, cooldown: 4s, effects: [{damage: 6}, {status: poisoned}]}

kinds:
  captain:
    health: 400
    armour: 2
    speed: 3.6
    sight: 13
    abilities: [cleave, war-cry, open-or-shut]
    auras: [{status: rallied, radius: 5}]
    light: lamp
  swordsmen: {squad: 3, health: 270, armour: 1, speed: 3.6, sight: 11, radius: 0.5, abilities: [sword, open-or-shut]}
  archers: {squad: 3, health: 150, speed: 3.6, sight: 12, radius: 0.5, abilities: [arrow]}
  priest: {health: 200, armour: 1, speed: 3.6, abilities: [mend], light: torch}
  pyromancer: {health: 120, speed: 3.6, abilities: [firebolt, firepot], immunities: [burning], light: torch}

  shambler: {squad: 4, health: 48, speed: 1.8, sight: 8, radius: 0.5, abilities: [claw]}
  ghoul: {squad: 3, health: 42, speed: 3.2, sight: 10, radius: 0.5, brain: hunt, abilities: [claw]}
  hound: {squad: 2, health: 36, speed: 5, sight: 10, radius: 0.5, abilities: [bite]}
  hellhound: {squad: 2, health: 60, speed: 5, sight: 12, radius: 0.5, brain: hunt, abilities: [bite], light: ember}
  bowman: {health: 24, speed: 2, sight: 9, abilities: [bone-arrow]}
  brute: {health: 220, armour: 2, speed: 2, sight: 8, radius: 0.8, abilities: [smash]}
  crypt: {health: 500, armour: 2, speed: 0, radius: 0.9, brain: none}
  lich: {health: 1200, armour: 3, speed: 2, radius: 0.5, abilities: [blight], light: ember}

teams:
  - {name: blue, alliance: living}
  - {name: yellow, alliance: living}
  - {name: dead, alliance: dead, seats: []}
  - {name: pack, alliance: dead, seats: []}
