# Hunting for counterexamples, and shrinking them.
