format: 1
name: arbitrage
title: Arbitrage
credit: UVa Online Judge, problem 104
statement: statement.md
seed: 104
limits: {time: 3s, memory: 32M}

input: input.spec
generator: assize:gen/arbitrage/generator.c
validator: {source: "assize:gen/arbitrage/validator.c", strict: --strict}
reducer: assize:gen/arbitrage/reducer.c
solver: assize:solver/arbitrage/solver.c
oracle: assize:solver/arbitrage/oracle.c
checker: {source: "assize:solver/arbitrage/checker.c", protocol: testlib}

groups:
  - {name: small, points: 30, validate: --max-size 5 --max-tables 50 --no-ties,
     description: $n \le 5$}
  - {name: medium, points: 30, validate: --max-size 8 --max-tables 50 --no-ties,
     description: $n \le 8$}
  - {name: large, points: 40, validate: --max-tables 50 --no-ties,
     description: $n \le 20$}
  - {name: ties, points: 20, optional: true, validate: --max-size 8 --max-tables 50,
     description: '$n \le 8$; a chain may end at 1.01, or as close to it as the rates allow'}

# A family with at least as many tables as it has sizes and lengths covers them all.
tests:
  - {file: sample.in, sample: true}

  - {generate: "--family uniform,none --size 2..5 --tables 16 --seed {seed}", group: small}
  - {generate: "--family planted --size 2..5 --tables 20 --seed {seed}", group: small}
  - {generate: "--family repeated,overlong --size 3..5 --tables 12 --seed {seed}", group: small}
  - {generate: "--family under,over --size 2..5 --tables 20 --seed {seed}", group: small}
  - {generate: "--family several,avoiding --size 3..5 --tables 18 --seed {seed}", group: small}
  - {generate: "--family detour,noisy --size 3..5 --tables 36 --seed {seed}", group: small}

  - {generate: "--family planted --size 6..8 --tables 18 --seed {seed}", group: medium}
  - {generate: "--family repeated --size 6..8 --tables 7 --seed {seed}", group: medium}
  - {generate: "--family overlong,none,under,over --size 6..8 --tables 12 --seed {seed}", group: medium}
  - {generate: "--family several,avoiding --size 6..8 --tables 14 --seed {seed}", group: medium}
  - {generate: "--family detour --size 8 --tables 12 --seed {seed}", group: medium}
  - {generate: "--family noisy --size 6..8 --tables 12 --seed {seed}", group: medium}

  - {generate: "--family uniform,avoiding --size 9..20 --length 2..3 --tables 50 --seed {seed}", group: large}
  - {generate: "--family detour,several,repeated --size 20 --length 4 --tables 30 --seed {seed}", group: large}
  - {generate: "--family planted --size 20 --tables 38 --seed {seed}", group: large}
  - {generate: "--family none,overlong,under,ladder --size 20 --length 14..20 --tables 40 --seed {seed}", group: large}
  - {generate: "--family ladder,repeated,detour,over,several --size 16..20 --length 14..20 --tables 50 --seed {seed}", group: large}

  - {file: tie_plain.in, group: ties}
  - {file: tie_decimal.in, group: ties}
  - {generate: "--family tie --size 2..8 --tables 19 --seed {seed}", group: ties}
  - {generate: "--family hair --size 2..8 --tables 28 --seed {seed}", group: ties}

stress:
  - "--size 2..3 --tables 4 --seed {seed}"
  - "--size 4..5 --tables 12 --seed {seed}"
  - "--size 6..8 --tables 12 --seed {seed}"
  - "--size 9..19 --tables 12 --seed {seed}"
  - "--size 20 --tables 50 --seed {seed}"

oracle_inputs:
  - "--size 2..5 --tables 48 --seed {seed}"
  - "--size 6 --tables 12 --seed {seed}"
  - "--family tie,hair --size 2..5 --tables 20 --seed {seed}"

invalid: invalid

submissions:
  - {file: submissions/doubles.cpp, verdict: AC, score: 100}
  - {file: submissions/layers.pas, verdict: AC, score: 100}
  - {file: submissions/exact.py, verdict: AC, score: 100}
  - {file: submissions/Backwards.java, verdict: AC, score: 100}
  - {file: submissions/at_least.cpp, verdict: AC, score: 100}

  - {file: submissions/wrong_layer.c, verdict: WA}
  - {file: submissions/overwritten.pas, verdict: WA}
  - {file: submissions/one_too_many.py, verdict: WA}
  - {file: submissions/from_first.py, verdict: WA}
  - {file: submissions/slash_n.c, verdict: WA}
  - {file: submissions/floats.c, verdict: WA, score: 84}
  - {file: submissions/SmallArrays.java, verdict: RTE, score: 60}
  - {file: submissions/exponential.cpp, verdict: TLE, score: 76}

  - {file: submissions/exact.py, with: ties, verdict: AC, score: 120}
  - {file: submissions/doubles.cpp, with: ties, verdict: WA}
  - {file: submissions/at_least.cpp, with: ties, verdict: WA}
