format: 1
name: maze
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/short_steps.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/sweeps.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/square_only.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/no_border.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/towards_goal.c, verdict: [WA, TLE, RTE, MLE]}
