# Building and verifying packs.
