# The bundled rules. A scenario gets them with `include: standard`, and changes any key by giving it again.
# In turn play a period is rounded up to whole rounds, so `every: 2s` is once a round there.

cellEffects:
  fire:
    burning: true
    duration: 3 rounds
    every: 2s
    effects: [{damage: 6, pierces: true}, {status: burning}]
    spread: {chance: 0.5, reach: 8}
    leaves: ash
    light: flame
  ash: {duration: 4 rounds}
  poison: {duration: 3 rounds, every: 2s, effects: [{status: poisoned}]}
  mud: {cost: 2, repels: [fire]}
  ice: {slippery: true}
  puddle: {wet: true, duration: 4 rounds, effects: [{cure: burning}], repels: [fire]}
  corruption: {effects: [{status: corrupted}], spread: {chance: 0.25, reach: 4}}

statuses:
  burning: {duration: 2 rounds, every: 2s, effects: [{damage: 3, pierces: true}], light: ember}
  poisoned: {duration: 3 rounds, every: 2s, maxStacks: 3, effects: [{damage: 2, pierces: true}]}
  corrupted: {duration: 2 rounds, modifiers: {power: -25%, sight: -25%, armour: -2}}

props:
  tree:
    bounds: [-0.9, -1.7, 1.8, 2.2]
    padding: {burning: 1}
    blocks: true
    blocksSight: true
    cover: 0.25
    health: 18
    burns: true
  lamp: {bounds: [-0.5, -1.5, 1, 2], blocks: true, health: 10, light: lamp}
  torch: {bounds: [-0.5, -1, 1, 1.5], health: 5, light: torch}
  door: {door: true, blocks: true, blocksSight: true, health: 60, burns: true}
  foam: {padding: {always: 0.5, weather: {rain: 1, storm: 3}}}
  moonbeam: {light: moonbeam}

lights:
  flame: {radius: 2.5, colour: "#ff8a3c"}
  ember: {radius: 1.5, colour: "#ff8a3c"}
  lamp: {radius: 4.5, colour: "#ffd98a", shadows: true}
  torch: {radius: 3, colour: "#ffb45e"}
  moonbeam: {radius: 1.5, colour: "#a9c4ff", beam: [-14, 20]}

periods:
  dawn: {darkness: 0.25, sight: 0.8}
  day: {}
  dusk: {darkness: 0.35, sight: 0.8, litSight: 1.25}
  night: {darkness: 0.7, sight: 0.5, litSight: 2}

weathers:
  clear: {}
  rain: {sight: 0.9, dousing: 0.35, leaves: puddle, drops: 60}
  storm: {sight: 0.7, dousing: 0.7, leaves: puddle, drops: 120}
  fog: {sight: 0.5}
  snow: {sight: 0.8, dousing: 0.15, leaves: ice, drops: 10}
