name: The hunt
include: [pack.yaml]
map: {width: 24, height: 16}
goals:
  - {plugin: rout, with: {terror: 20}}
teams:
  - name: wolves
    units: [{kind: wolf, count: 8, area: den}]
  - name: herders
    units: [{kind: herder, count: 4, area: [16, 9, 5, 5]}]
