# Descriptions of inputs. Reading and checking need libc alone, since exports carry them.
library_sources += \
	judge/input/check.c judge/input/check.h \
	judge/input/exact.c judge/input/exact.h \
	judge/input/homes.c judge/input/homes.h \
	judge/input/parse.c judge/input/parse_expr.c judge/input/parser.h \
	judge/input/read.c judge/input/read.h \
	judge/input/resolve.c \
	judge/input/shapes.c judge/input/shapes.h \
	judge/input/spec.c judge/input/spec.h \
	judge/input/value.c judge/input/value.h \
	judge/input/work_out.c judge/input/work_out.h

library_sources += judge/input/print.c judge/input/print.h

library_sources += \
	judge/input/cover.c judge/input/cover.h \
	judge/input/draw.c judge/input/draw.h \
	judge/input/families.c judge/input/families.h \
	judge/input/draw/demands.c \
	judge/input/draw/drawer.h \
	judge/input/draw/estimate.c \
	judge/input/draw/graph.c \
	judge/input/draw/letters.c \
	judge/input/draw/narrow.c \
	judge/input/draw/number.c \
	judge/input/draw/order.c \
	judge/input/draw/primes.c \
	judge/input/draw/primes.h \
	judge/input/draw/range.c \
	judge/input/draw/range.h \
	judge/input/draw/roles.c \
	judge/input/draw/room.c \
	judge/input/draw/rules.c \
	judge/input/draw/sizes.c \
	judge/input/draw/survey.c \
	judge/input/draw/survey.h \
	judge/input/draw/taken.c \
	judge/input/draw/taken.h \
	judge/input/draw/tally.c \
	judge/input/draw/terms.c \
	judge/input/draw/walk.c \
	judge/input/draw/wishes.c \
	judge/input/draw/word.c

library_sources += judge/input/bounds.c judge/input/bounds.h
library_mains += judge/input/exported.c

pkglibexec_PROGRAMS += libexec/description
libexec_description_SOURCES = judge/input/program.c judge/input/redraw.h
libexec_description_CFLAGS = $(CONFINED_CFLAGS)
libexec_description_LDFLAGS = $(STATIC_LDFLAGS)
libexec_description_LDADD = libconfined.a -lm

test_sources += tests/input/check_test.c
test_sources += tests/input/draw_test.c tests/input/random_spec.c tests/input/random_spec.h
