format: 1
name: sum
title: A sum in groups
seed: 7
limits: {time: 5s, memory: 64M}
generator: generator.c
validator: validator.sh
solver: solver.sh
groups:
  - {name: outer, points: 40}
  - {name: tiny, parent: outer, points: 10, validate: "9"}
  - {name: small, parent: outer, points: 30, scoring: all, validate: "99"}
  - {name: large, points: 35, scoring: min}
  - {name: last, points: 25, depends: [small]}
  - {name: huge, points: 20, optional: true}
tests:
  - {file: sample.in, answer: sample.ok, sample: true}
  - {generate: "1 9 {seed}", count: 2, group: tiny}
  - {generate: "10 19 {seed}", group: small}
  - {generate: "50 99 {seed}", group: small}
  - {generate: "1 9 {seed}", group: large}
  - {generate: "500 999 {seed}", group: large}
  - {generate: "{1..2} 4 {seed}", group: last}
  - {generate: "5000 9999 {seed}", group: huge}
stress:
  - "1 9 {seed}"
  - "500 999 {seed}"
submissions:
  - {file: solver.sh, verdict: AC, score: 100}
