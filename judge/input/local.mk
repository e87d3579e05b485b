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
	judge/input/draw.h

pkglibexec_PROGRAMS += libexec/description
libexec_description_SOURCES = judge/input/program.c judge/input/redraw.h
libexec_description_CFLAGS = $(CONFINED_CFLAGS)
libexec_description_LDFLAGS = $(STATIC_LDFLAGS)
libexec_description_LDADD = libconfined.a -lm

test_sources += tests/input/check_test.c
