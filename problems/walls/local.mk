# The walls problem: its programs, data and tests.
