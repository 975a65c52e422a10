# A load for `loadtest`: 100,000 units wander, and nothing collides, fights or is hidden.
name: March of 100,000
seed: 1
fog: false
victory: none
map: { width: 1619, height: 1619 }
zones: { field: [0, 0, 1619, 1619] }
kinds:
  pilgrim: { speed: 3, radius: 0, brain: wander }
teams:
  - name: north
    units: [{ kind: pilgrim, count: 50000, area: field }]
  - name: south
    units: [{ kind: pilgrim, count: 50000, area: field }]
