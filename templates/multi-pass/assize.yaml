# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run, from a note
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

# What a legal input is. It checks inputs, and makes the tests.
input: input.spec

solver: solver.c

# After the first pass it writes the input of the second, and after that it gives the verdict.
checker: {source: checker.c, protocol: icpc}
passes: 2

# `cover` plans tests that catch the usual mistakes. `draw` makes one that meets a condition.
tests:
  - {file: sample.in, sample: true}
  - {cover: 8}
  - {draw: N == 100 and -1 <= A <= 1}

# Inputs that must be rejected.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/empty_run.c, verdict: WA}
