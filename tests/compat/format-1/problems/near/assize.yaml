format: 1
name: near
limits: {time: 5s}
generator: generator.sh
solver: solver.sh
checker: {source: checker.sh, protocol: testlib}
groups:
  - {name: each, points: 40}
  - {name: worst, points: 40, scoring: min}
  - {name: every, points: 20, scoring: all}
tests:
  - {generate: "{1..2}", group: each}
  - {generate: "{3..4}", group: worst}
  - {generate: "5", group: every}
