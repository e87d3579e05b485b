format: 1
name: equal-pairs
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/clear_all.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/kept_counts.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/int_pairs.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/early_answer.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/all_pairs.c, verdict: [WA, TLE, RTE, MLE]}
