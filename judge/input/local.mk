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

# Shrinking and editing, and inferring a description from inputs.
libjudge_a_SOURCES += \
	judge/input/change.c judge/input/change.h \
	judge/input/edit.c judge/input/edit.h judge/input/editor.h \
	judge/input/edit_numbers.c judge/input/edit_rows.c judge/input/edit_words.c \
	judge/input/infer.c judge/input/infer.h judge/input/infer_conditions.c \
	judge/input/items.c judge/input/items.h \
	judge/input/mend.c judge/input/mend.h \
	judge/input/model.c judge/input/model.h \
	judge/input/shrink.c judge/input/shrink.h \
	judge/input/sketch.c judge/input/sketch.h \
	judge/input/sketch_search.c judge/input/sketch_write.c
test_sources += tests/input/change_test.c tests/input/infer_test.c

pkglibexec_PROGRAMS += libexec/description
libexec_description_SOURCES = judge/input/program.c judge/input/redraw.h
libexec_description_CFLAGS = $(CONFINED_CFLAGS)
libexec_description_LDFLAGS = $(STATIC_LDFLAGS)
libexec_description_LDADD = libconfined.a -lm

test_sources += tests/input/check_test.c
test_sources += tests/input/cover_test.c
test_sources += tests/input/draw_test.c tests/input/random_spec.c tests/input/random_spec.h
