# The arbitrage problem: its programs, data and tests.
