# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

# These three need testlib.h, from https://github.com/MikeMirzayanov/testlib. Put it in this folder,
# unless it is installed in /usr/local/include or /usr/include.
generator: generator.cpp
validator: validator.cpp
checker: checker.cpp

solver: solver.c
oracle: oracle.c

# `validate` holds a group's constraints, as arguments for the validator.
groups:
  - {name: small, description: N ≤ 100, points: 40, validate: --group small}
  - {name: large, description: no further limits, points: 60}

# The generator takes N, the least and the greatest value, and a seed.
tests:
  - {file: sample.in, answer: sample.ok, sample: true}
  - {group: small, generate: "1 -1000000000 -1000000000 {seed}"}
  - {group: small, generate: "100 -100 100 {seed}"}
  - {group: small, generate: "100 -1 1 {seed}"}
  - {group: large, generate: "100000 -1000000000 1000000000 {seed}", count: 2}
  - {group: large, generate: "100000 1000000000 1000000000 {seed}"}

# What `assize stress` tries, from the smallest inputs to full size.
stress:
  - "4 -9 9 {seed}"
  - "1000 -1000000000 1000000000 {seed}"

# Inputs that the validator must reject.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/prefix_sums.c, verdict: AC, score: 100}
  - {file: submissions/empty_run.c, verdict: WA}
  - {file: submissions/narrow_answer.c, verdict: WA}
