seed: 1
include: standard
activation: true
map:
  file: ford.tmx
  terrain:
    - {class: water, symbol: "~"}
    - {class: mud, symbol: ","}
    - {class: tree, symbol: t}
  legend: {t: {prop: tree}}
props: {crate: {blocks: true}}
spawners: {den: {every: 5s}}
abilities: {strike: {effects: [{damage: 10}]}}
kinds:
  guard: {abilities: [strike], brain: hunt}
  wolf: {abilities: [strike]}
teams: [{name: blue}, {name: wild, seats: []}]
