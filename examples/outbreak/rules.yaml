# Outbreak: whoever the dead kill gets up again on their side. Both scenarios share these rules.
include: standard

cellEffects:
  corruption: {effects: [{status: infected}], duration: 20s, every: 4s, spread: {chance: 0.3, reach: 3}}
  medkit: {look: pickup, colour: "#e8403a", consumed: true, effects: [{heal: 30}, {cure: infected}]}
  snare: {look: mud, colour: "#8a8f98", consumed: true, effects: [{damage: 5}, {status: snared}]}

props:
  wreck: {look: crate, blocks: true, cover: 0.4, health: 60, burns: true}

lights:
  headlights: {radius: 6, colour: "#f4f7ff"}

statuses:
  infected: {every: 3s, effects: [{damage: 0, plus: {maxHealth: 0.05}, pierces: true}]}
  snared: {duration: 4s, stopsMoving: true}
  enthralled: {modifiers: {speed: 40%, power: 2}}

abilities:
  bite: {range: 1.5, effects: [{damage: {min: 3, max: 6}, plus: {power: 1}}, {status: infected}]}
  call: {range: 6, cooldown: 10s, only: {kinds: [civilian], withStatus: infected}, effects: [{convert: true}]}
  crowbar: {cooldown: 1.5s, effects: [{damage: {min: 4, max: 8}}]}
  rifle: {range: 8, chance: 0.8, effects: [{damage: {min: 9, max: 14}}]}
  shotgun: {range: 3.5, shape: cone, angle: 60, cooldown: 2s, effects: [{damage: {min: 8, max: 12}}, {push: 2}]}
  molotov:
    range: 7
    shape: circle
    radius: 1.5
    targets: anyone
    lineOfSight: false
    automatic: false
    cost: {energy: 1}
    effects: [{cellEffect: fire}]
  set-snare: {automatic: false, cooldown: 8s, effects: [{cellEffect: snare}]}
  serum: {range: 3, cooldown: 2s, only: {withStatus: infected}, effects: [{cure: infected}, {heal: 10}]}
  ram: {range: 2, effects: [{damage: 8}, {push: 3}]}

kinds:
  civilian: {health: 30, sight: 6, initiative: 2, abilities: [crowbar, set-snare]}
  soldier: {health: 50, armour: 1, sight: 12, initiative: 5, energy: 2, abilities: [rifle, molotov]}
  warden: {health: 70, armour: 2, initiative: 4, abilities: [shotgun]}
  medic: {health: 35, initiative: 6, abilities: [crowbar, serum], immunities: [infected]}
  bus:
    health: 300
    armour: 3
    speed: 5
    moves: 7
    radius: 0.9
    brain: none
    carries: 12
    abilities: [ram]
    immunities: [infected]
    light: headlights

  walker:
    health: 25
    speed: 1.5
    moves: 3
    brain: hunt
    abilities: [bite]
    immunities: [infected]
    triggers:
      turn-the-slain: {when: kill, aim: other, effects: [{summon: walker}]}
  bloater:
    health: 60
    speed: 1
    moves: 2
    radius: 0.6
    brain: hunt
    abilities: [bite]
    immunities: [infected]
    triggers:
      burst: {when: death, radius: 2, effects: [{damage: 10}, {push: 1}, {cellEffect: corruption}]}
  mother:
    health: 250
    speed: 1.2
    moves: 3
    radius: 0.7
    initiative: 3
    brain: hunt
    abilities: [bite, call]
    immunities: [infected]
    auras: [{status: enthralled, radius: 5}]
    triggers:
      brood: {when: timer, every: 12s, effects: [{summon: walker, count: 2}]}
