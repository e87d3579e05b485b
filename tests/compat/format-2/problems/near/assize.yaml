format: 1
name: near
limits: {time: 5s}
generator: generator.sh
solver: solver.sh
checker: checker.sh
groups:
  - {name: each, points: 20}
  - {name: worst, points: 40, scoring: min}
  - {name: best, points: 40, scoring: max}
tests:
  - {generate: "0", sample: true}
  - {generate: "1", group: each}
  - {generate: "{2,3}", group: worst}
  - {generate: "{4,5}", group: best}
