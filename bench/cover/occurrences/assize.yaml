format: 1
name: occurrences
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/every_start.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/wrapping_hash.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/no_overlap.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/one_fallback.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/longer_pattern.c, verdict: [WA, TLE, RTE, MLE]}
