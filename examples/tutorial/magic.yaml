# magic.yaml
include: duel.yaml
name: Magic

statuses:
  chilled: {duration: 2 rounds, modifiers: {speed: -50%}}
  blessed: {modifiers: {armour: 2}}
  festering: {duration: 3 rounds, maxStacks: 3, effects: [{damage: 1, pierces: true}]}

abilities:
  claw: {effects: [{damage: {min: 6, max: 9}}, {status: festering}]}
  spark: {range: 5, effects: [{damage: {min: 6, max: 8}}]}
  frost:
    shape: cone
    range: 4
    targets: anyone
    cost: {energy: 2}
    effects: [{damage: {min: 7, max: 10}}, {push: 1}, {status: chilled}]
  salve: {range: 3, cooldown: 3 rounds, effects: [{heal: 15}, {cure: festering}]}

kinds:
  paladin:
    auras: [{status: blessed, radius: 2}]
    triggers:
      riposte: {when: hit, range: 1.5, cooldown: 1 round, effects: [{damage: 4}]}
  witch: {health: 40, energy: 4, energyPerRound: 1, brain: none, abilities: [spark, frost, salve]}

teams:
  - name: heroes
    units:
      - {kind: paladin, at: [1.5, 3.5]}
      - {kind: witch, at: [0.5, 4.5]}
  - name: undead
    seats: []
    units:
      - {kind: ghoul, count: 4, area: [9, 1, 2, 6]}
