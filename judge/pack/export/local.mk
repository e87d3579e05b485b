# Writers of other systems' packages.
