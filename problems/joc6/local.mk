# The joc6 problem: its programs, data and tests.
data_trees += problems/joc6

library_sources += \
	gen/joc6/edits.c gen/joc6/edits.h \
	gen/joc6/legality.c gen/joc6/legality.h \
	gen/joc6/reader.c gen/joc6/reader.h \
	gen/joc6/recipe.c gen/joc6/recipe.h \
	gen/joc6/row.c gen/joc6/row.h \
	gen/joc6/shrink.c gen/joc6/shrink.h \
	gen/joc6/streets.c gen/joc6/streets.h \
	gen/joc6/taxes.c gen/joc6/taxes.h \
	gen/joc6/town.c gen/joc6/town.h \
	gen/joc6/trips.c gen/joc6/trips.h \
	gen/joc6/twins.h \
	gen/joc6/witness.c gen/joc6/witness.h \
	gen/joc6/writer.c gen/joc6/writer.h

library_mains += gen/joc6/generator.c
pkglibexec_PROGRAMS += libexec/gen-joc6-generator
libexec_gen_joc6_generator_SOURCES = gen/joc6/generator.c
libexec_gen_joc6_generator_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_joc6_generator_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_joc6_generator_LDADD = libconfined.a

library_mains += gen/joc6/validator.c
pkglibexec_PROGRAMS += libexec/gen-joc6-validator
libexec_gen_joc6_validator_SOURCES = gen/joc6/validator.c
libexec_gen_joc6_validator_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_joc6_validator_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_joc6_validator_LDADD = libconfined.a

library_mains += gen/joc6/reducer.c
pkglibexec_PROGRAMS += libexec/gen-joc6-reducer
libexec_gen_joc6_reducer_SOURCES = gen/joc6/reducer.c
libexec_gen_joc6_reducer_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_joc6_reducer_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_joc6_reducer_LDADD = libconfined.a

library_mains += solver/joc6/solver.c
pkglibexec_PROGRAMS += libexec/solver-joc6-solver
libexec_solver_joc6_solver_SOURCES = solver/joc6/solver.c
libexec_solver_joc6_solver_CFLAGS = $(CONFINED_CFLAGS)
libexec_solver_joc6_solver_LDFLAGS = $(STATIC_LDFLAGS)

library_mains += solver/joc6/oracle.c
pkglibexec_PROGRAMS += libexec/solver-joc6-oracle
libexec_solver_joc6_oracle_SOURCES = solver/joc6/oracle.c
libexec_solver_joc6_oracle_CFLAGS = $(CONFINED_CFLAGS)
libexec_solver_joc6_oracle_LDFLAGS = $(STATIC_LDFLAGS)

test_sources += \
	tests/joc6/common.c tests/joc6/common.h \
	tests/joc6/generator_test.c \
	tests/joc6/pack_test.c \
	tests/joc6/reducer_test.c \
	tests/joc6/solver_test.c \
	tests/joc6/validator_test.c

EXTRA_PROGRAMS += bench/bin/joc6 bench/bin/joc6-plain-generator bench/bin/joc6-plain-solver
bench_bin_joc6_SOURCES = bench/joc6/bench.c $(bench_support)
bench_bin_joc6_LDADD = $(BENCH_LIBS)
bench_bin_joc6_plain_generator_SOURCES = bench/joc6/plain_generator.c
bench_bin_joc6_plain_generator_CFLAGS = $(CONFINED_CFLAGS)
bench_bin_joc6_plain_generator_LDFLAGS = $(STATIC_LDFLAGS)
bench_bin_joc6_plain_generator_LDADD = libconfined.a
bench_bin_joc6_plain_solver_SOURCES = bench/joc6/plain_solver.c
bench_bin_joc6_plain_solver_CFLAGS = $(CONFINED_CFLAGS)
bench_bin_joc6_plain_solver_LDFLAGS = $(STATIC_LDFLAGS)

benchmarks += bench-joc6
bench-joc6: all bench/bin/joc6 bench/bin/joc6-plain-generator bench/bin/joc6-plain-solver
	@$(BENCH_ENVIRONMENT) bench/bin/joc6

# The harness names no problem, but its help should show commands that work.
AM_CPPFLAGS += -DEXAMPLE_PROBLEM='"joc6"'
