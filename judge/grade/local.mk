# Compiling, running, checking and scoring.
