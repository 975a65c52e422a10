# The rules that the hunt and the tests share.
abilities:
  bite:
    effects:
      - {plugin: flank, with: {min: 4, max: 6, perFriend: 5}}
      - {status: festering}
  club: {effects: [{damage: {min: 6, max: 10}}]}
statuses:
  festering: {harmful: true, duration: 3 rounds, every: 1 round, plugin: fester, with: {step: 2}}
kinds:
  wolf: {health: 40, speed: 5, moves: 6, abilities: [bite], brain: {plugin: stalker, with: {den: den}}}
  herder: {health: 100, abilities: [club], brain: guard}
zones:
  den: [0, 0, 3, 3]
