format: 1
name: tree-distance
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/int_distance.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/short_table.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/climb.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/edge_order.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/few_neighbours.c, verdict: [WA, TLE, RTE, MLE]}
