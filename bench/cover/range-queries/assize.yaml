format: 1
name: range-queries
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/int_sum.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/zero_maximum.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/minus_infinity.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/short_tree.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/scan.c, verdict: [WA, TLE, RTE, MLE]}
