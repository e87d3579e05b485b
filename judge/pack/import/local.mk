# Readers of other systems' packages.
