# Grading a whole contest.
