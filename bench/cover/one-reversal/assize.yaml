format: 1
name: one-reversal
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/ties.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/no_ends.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/already_sorted.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/every_end.c, verdict: [WA, TLE, RTE, MLE]}
