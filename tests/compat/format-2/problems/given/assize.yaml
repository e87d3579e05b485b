format: 1
name: given
type: output-only
limits: {time: 5s}
generator: generator.sh
solver: solver.sh
tests:
  - {generate: "{1..3}"}
