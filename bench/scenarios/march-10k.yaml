# A load for `loadtest`: 10,000 units wander, and nothing collides, fights or is hidden.
name: March of 10,000
seed: 1
fog: false
victory: none
map: { width: 512, height: 512 }
zones: { field: [0, 0, 512, 512] }
kinds:
  pilgrim: { speed: 3, radius: 0, brain: wander }
teams:
  - name: north
    units: [{ kind: pilgrim, count: 5000, area: field }]
  - name: south
    units: [{ kind: pilgrim, count: 5000, area: field }]
