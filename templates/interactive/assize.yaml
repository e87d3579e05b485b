# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run so far
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

generator: generator.c
validator: {source: validator.c, args: --max-n 1000, strict: --strict}
solver: solver.c

# It reads the test, talks to the submission and gives the verdict.
interactor: {source: interactor.c, protocol: icpc}

# The generator takes N, the least and the greatest value, and a seed.
tests:
  - {file: sample.in, sample: true}
  - {generate: "1 -1000000000 -1000000000 {seed}"}
  - {generate: "100 -100 100 {seed}"}
  - {generate: "100 -1 1 {seed}"}
  - {generate: "1000 1000000000 1000000000 {seed}"}

# What `assize stress` tries, from the smallest inputs to full size.
stress:
  - "4 -9 9 {seed}"
  - "1000 -1000000000 1000000000 {seed}"

# Inputs that the validator must reject.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/empty_run.c, verdict: WA}
