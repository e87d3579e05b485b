# The arbitrage problem: its programs, data and tests.
data_trees += problems/arbitrage

library_sources += \
	gen/arbitrage/families.c gen/arbitrage/families.h \
	gen/arbitrage/simplify.c gen/arbitrage/simplify.h \
	gen/arbitrage/ties.c gen/arbitrage/ties.h \
	solver/arbitrage/filter.c solver/arbitrage/filter.h \
	solver/arbitrage/market.c solver/arbitrage/market.h \
	solver/arbitrage/rate.c solver/arbitrage/rate.h \
	solver/arbitrage/trade.c solver/arbitrage/trade.h

library_mains += \
	gen/arbitrage/generator.c gen/arbitrage/reducer.c gen/arbitrage/validator.c \
	solver/arbitrage/checker.c solver/arbitrage/oracle.c solver/arbitrage/solver.c

pkglibexec_PROGRAMS += libexec/gen-arbitrage-generator
libexec_gen_arbitrage_generator_SOURCES = gen/arbitrage/generator.c
libexec_gen_arbitrage_generator_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_arbitrage_generator_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_arbitrage_generator_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/gen-arbitrage-reducer
libexec_gen_arbitrage_reducer_SOURCES = gen/arbitrage/reducer.c
libexec_gen_arbitrage_reducer_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_arbitrage_reducer_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_arbitrage_reducer_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/gen-arbitrage-validator
libexec_gen_arbitrage_validator_SOURCES = gen/arbitrage/validator.c
libexec_gen_arbitrage_validator_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_arbitrage_validator_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_arbitrage_validator_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/solver-arbitrage-checker
libexec_solver_arbitrage_checker_SOURCES = solver/arbitrage/checker.c
libexec_solver_arbitrage_checker_CFLAGS = $(CONFINED_CFLAGS)
libexec_solver_arbitrage_checker_LDFLAGS = $(STATIC_LDFLAGS)
libexec_solver_arbitrage_checker_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/solver-arbitrage-oracle
libexec_solver_arbitrage_oracle_SOURCES = solver/arbitrage/oracle.c
libexec_solver_arbitrage_oracle_CFLAGS = $(CONFINED_CFLAGS)
libexec_solver_arbitrage_oracle_LDFLAGS = $(STATIC_LDFLAGS)
libexec_solver_arbitrage_oracle_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/solver-arbitrage-solver
libexec_solver_arbitrage_solver_SOURCES = solver/arbitrage/solver.c
libexec_solver_arbitrage_solver_CFLAGS = $(CONFINED_CFLAGS)
libexec_solver_arbitrage_solver_LDFLAGS = $(STATIC_LDFLAGS)
libexec_solver_arbitrage_solver_LDADD = libconfined.a

test_sources += \
	tests/arbitrage/checker_test.c \
	tests/arbitrage/commands_test.c \
	tests/arbitrage/generator_test.c \
	tests/arbitrage/programs.h \
	tests/arbitrage/reducer_test.c \
	tests/arbitrage/solver_test.c \
	tests/arbitrage/validator_test.c
