# The harness.
test_libraries =
