format: 1
name: relay
limits: {time: 5s}
generator: generator.sh
solver: solver.sh
manager: manager.sh
processes: 2
tests:
  - {generate: "{1,2}"}
