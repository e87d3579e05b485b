# The walls problem: its programs, data and tests.
library_sources += \
	gen/walls/deal.c gen/walls/deal.h \
	solver/walls/board.c solver/walls/board.h \
	solver/walls/opening.c solver/walls/opening.h

library_mains += \
	gen/walls/generator.c gen/walls/reducer.c gen/walls/validator.c \
	solver/walls/interactor.c solver/walls/reference.c

data_trees += problems/walls

pkglibexec_PROGRAMS += libexec/gen-walls-generator
libexec_gen_walls_generator_SOURCES = gen/walls/generator.c
libexec_gen_walls_generator_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_walls_generator_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_walls_generator_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/gen-walls-reducer
libexec_gen_walls_reducer_SOURCES = gen/walls/reducer.c
libexec_gen_walls_reducer_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_walls_reducer_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_walls_reducer_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/gen-walls-validator
libexec_gen_walls_validator_SOURCES = gen/walls/validator.c
libexec_gen_walls_validator_CFLAGS = $(CONFINED_CFLAGS)
libexec_gen_walls_validator_LDFLAGS = $(STATIC_LDFLAGS)
libexec_gen_walls_validator_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/solver-walls-interactor
libexec_solver_walls_interactor_SOURCES = solver/walls/interactor.c
libexec_solver_walls_interactor_CFLAGS = $(CONFINED_CFLAGS)
libexec_solver_walls_interactor_LDFLAGS = $(STATIC_LDFLAGS)
libexec_solver_walls_interactor_LDADD = libconfined.a

pkglibexec_PROGRAMS += libexec/solver-walls-reference
libexec_solver_walls_reference_SOURCES = solver/walls/reference.c
libexec_solver_walls_reference_CFLAGS = $(CONFINED_CFLAGS)
libexec_solver_walls_reference_LDFLAGS = $(STATIC_LDFLAGS)
libexec_solver_walls_reference_LDADD = libconfined.a

test_sources += \
	tests/walls/board_test.c tests/walls/input_test.c \
	tests/walls/interactor_test.c tests/walls/judging_test.c
