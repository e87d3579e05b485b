format: 1
name: dag-paths
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/zero_unknown.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/late_modulus.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/label_order.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/one_source.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/large_frames.c, verdict: [WA, TLE, RTE, MLE]}
