format: 1
name: sum
title: "A sum in groups"
seed: 0
compare: diff
limits:
  time: 5s
  memory: 64M
io:
  mode: stdio
tests:
  - name: failure
    points: 5
    input: failure.in
    answer: failure.ok
