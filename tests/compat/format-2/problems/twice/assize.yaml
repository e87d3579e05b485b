format: 1
name: twice
limits: {time: 5s, stack: 8M, output: 1M}
io: {input: twice.in, output: twice.out}
compare: {kind: tokens, tolerance: 1e-3}
generator: generator.sh
solver: solver.sh
tests:
  - {generate: "{1..3}"}
