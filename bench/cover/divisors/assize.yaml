format: 1
name: divisors
input: input.spec
solver: solver.c
limits: {time: 1s}
tests:
  - {cover: 25}
submissions:
  - {file: submissions/prime_square.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/small_primes.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/one.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/no_root.c, verdict: [WA, TLE, RTE, MLE]}
  - {file: submissions/int_square.c, verdict: [WA, TLE, RTE, MLE]}
