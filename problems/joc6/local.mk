# The joc6 problem: its programs, data and tests.
