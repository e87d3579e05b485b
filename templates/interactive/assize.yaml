# A working problem to edit into your own. After each change, run `assize verify` on this folder.
format: 1
name: "@NAME@"
title: The best run so far
statement: statement.md
seed: 1
limits: {time: 1s, memory: 64M}

# What a legal input is. It checks inputs, and makes the tests.
input: input.spec

solver: solver.c

# It reads the test, talks to the submission and gives the verdict.
interactor: {source: interactor.c, protocol: icpc}

# `cover` plans tests that catch the usual mistakes. `draw` makes one that meets a condition.
# The statement shows the solver playing the sample. If that gives too much away, add `player: FILE`.
tests:
  - {file: sample.in, sample: true}
  - {cover: 8}
  - {draw: N == 100 and -1 <= A <= 1}

# Inputs that must be rejected.
invalid: invalid

# Submissions whose results you know. They show that the tests catch the usual mistakes.
submissions:
  - {file: submissions/empty_run.c, verdict: WA}
