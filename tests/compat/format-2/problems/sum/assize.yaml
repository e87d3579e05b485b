format: 1
name: sum
title: Add one
limits: {time: 5s, memory: 64M}
allowances: {python: {time_factor: 2}}
defines: [EVAL]
generator: generator.sh
solver: solver.sh
groups:
  - {name: small, points: 10, scoring: all}
  - {name: large, points: 20, scoring: all, include: [small]}
  - {name: later, points: 30, depends: [small]}
  - {name: outer, points: 40}
  - {name: inner, points: 15, parent: outer, scoring: max}
  - {name: huge, points: 20, optional: true}
tests:
  - {generate: "0", sample: true}
  - {generate: "1", group: small}
  - {generate: "2", group: [large, later]}
  - {generate: "3", group: later}
  - {generate: "4", group: outer}
  - {generate: "{5,6}", group: inner}
  - {generate: "7", group: huge}
