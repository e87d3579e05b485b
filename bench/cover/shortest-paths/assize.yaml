format: 1
name: shortest-paths
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/queue.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/stale.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/small_infinity.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/unreachable.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/short_heap.c, verdict: [WA, TLE, RTE, MLE]}
