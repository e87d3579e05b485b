format: 1
name: again
limits: {time: 5s}
generator: generator.sh
solver: solver.sh
checker: {source: checker.sh, protocol: icpc}
passes: 2
tests:
  - {generate: "{1,2}"}
