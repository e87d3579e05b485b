# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run, from a note
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

generator: generator.c
validator: {source: validator.c, strict: --strict}
solver: solver.c

# After the first pass it writes the input of the second, and after that it gives the verdict.
checker: {source: checker.c, protocol: icpc}
passes: 2

# The generator takes N, the least and the greatest value, and a seed.
tests:
  - {file: sample.in, sample: true}
  - {generate: "1 -1000000000 -1000000000 {seed}"}
  - {generate: "100 -100 100 {seed}"}
  - {generate: "100 -1 1 {seed}"}
  - {generate: "100000 1000000000 1000000000 {seed}"}

# What `assize stress` tries, from the smallest inputs to full size.
stress:
  - "4 -9 9 {seed}"
  - "1000 -1000000000 1000000000 {seed}"

# Inputs that the validator must reject.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/empty_run.c, verdict: WA, score: 75}
