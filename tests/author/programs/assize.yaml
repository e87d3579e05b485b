# The problem of `assize new`, made by programs in place of its description.
format: 1
name: runs
title: The best run
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}
# io: {input: "runs.in", output: "runs.out"}   # named files instead of stdin and stdout

# Each program may be in any language that `assize doctor` lists.
generator: generator.c
validator: {source: validator.c, strict: --strict}
solver: solver.c
oracle: oracle.c
# checker: checker.cpp                   # if several answers are right
# compare: {kind: tokens, absolute: 1e-6}  # if answers are real numbers

# `validate` holds a group's constraints, as arguments for the validator.
groups:
  - {name: small, description: N ≤ 100, points: 40, validate: --max-n 100}
  - {name: large, description: no further limits, points: 60}

# The generator takes N, the least and the greatest value, and a seed.
tests:
  - {file: sample.in, answer: sample.ok, sample: true}
  - {group: small, generate: "{1..2} -100 -1 {seed}"}
  - {group: small, generate: "100 -100 100 {seed}"}
  - {group: small, generate: "100 -1 1 {seed}"}
  - {group: large, generate: "100000 -1000000000 1000000000 {seed}", count: 4}
  - {group: large, generate: "100000 -1000000000 -1000000000 {seed}"}
  - {group: large, generate: "100000 1000000000 1000000000 {seed}"}

# What `assize stress` tries, from the smallest inputs to full size.
stress:
  - "4 -9 9 {seed}"
  - "100 -1000 1000 {seed}"
  - "100000 -1000000000 1000000000 {seed}"

# Inputs that are small enough for the oracle.
oracle_inputs:
  - "{1..5} -9 9 {seed}"
  - "100 -1000000000 1000000000 {seed}"

# Inputs that the validator must reject.
invalid: invalid

# Programs whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/prefix_sums.c, verdict: AC, score: 100}
  - {file: submissions/empty_run.c, verdict: WA, score: 70}
  - {file: submissions/narrow_answer.c, verdict: WA, score: 50}
