format: 1
name: walls
title: Walls
credit: KöMaL informatics problem I. 348, April 2014
statement: statement.md
seed: 348
# Only the move limit binds: the longest game is 60 turns of 5 seconds.
limits: {time: 300s, wall: 310s, move: 5s, memory: 256M}

input: input.spec
generator: assize:gen/walls/generator.c
validator: {source: "assize:gen/walls/validator.c", strict: --strict}
reducer: assize:gen/walls/reducer.c
solver: assize:solver/walls/reference.c
interactor: {source: "assize:solver/walls/interactor.c", protocol: icpc}

# Each size with its fewest and its most walls, and two boards between.
tests:
  - {file: sample.in, sample: true, player: sample_player.c}
  - {generate: "--size 7 --walls 8 --seed {seed}"}
  - {generate: "--size 7 --walls 13 --seed {seed}"}
  - {generate: "--size 8 --walls 9 --seed {seed}"}
  - {generate: "--size 8 --walls 12 --seed {seed}"}
  - {generate: "--size 8 --walls 15 --seed {seed}"}
  - {generate: "--size 9 --walls 10 --seed {seed}"}
  - {generate: "--size 9 --walls 14 --seed {seed}"}
  - {generate: "--size 9 --walls 17 --seed {seed}"}
  - {generate: "--size 10 --walls 11 --seed {seed}"}
  - {generate: "--size 10 --walls 19 --seed {seed}"}

stress:
  - "--size 7 --walls 8 --seed {seed}"
  - "--size 7 --seed {seed}"
  - "--size 8 --seed {seed}"
  - "--size 9 --seed {seed}"
  - "--size 10 --seed {seed}"

invalid: invalid

submissions:
  - {file: submissions/union_find.c, verdict: AC, score: 100}
  - {file: submissions/spanning_tree.cpp, verdict: AC, score: 100}
  - {file: submissions/corners.pas, verdict: AC, score: 100}
  - {file: submissions/until_end.py, verdict: AC, score: 100}
  - {file: submissions/Walls.java, verdict: AC, score: 100}
  - {file: submissions/one_short.c, verdict: PA}
  - {file: submissions/looks_nearby.py, verdict: PA}
  - {file: submissions/forgets_given.cpp, verdict: WA}
  - {file: submissions/from_zero.pas, verdict: WA, score: 0}
  - {file: submissions/one_digit.py, verdict: RTE, score: 80}
  - {file: submissions/silent.py, verdict: TLE, score: 90}
