format: 1
name: pair-sums
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/unordered.cpp, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/low_bits.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/with_itself.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/subtracting.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/first_pivot.c, verdict: [WA, TLE, RTE, MLE]}
