# Hunting for counterexamples, and shrinking them.
assize_SOURCES += judge/cli/stress.c
libjudge_a_SOURCES += \
	judge/author/stress/appeal.c judge/author/stress/appeal.h \
	judge/author/stress/append.c judge/author/stress/append.h \
	judge/author/stress/axis.c judge/author/stress/axis.h \
	judge/author/stress/cases.c judge/author/stress/cases.h \
	judge/author/stress/hunt.c judge/author/stress/hunt.h \
	judge/author/stress/keep.c judge/author/stress/keep.h \
	judge/author/stress/lab.c judge/author/stress/lab.h \
	judge/author/stress/outline.c judge/author/stress/outline.h \
	judge/author/stress/race.c judge/author/stress/race.h \
	judge/author/stress/reducer.c judge/author/stress/reducer.h \
	judge/author/stress/save.c judge/author/stress/save.h \
	judge/author/stress/schedule.c judge/author/stress/schedule.h \
	judge/author/stress/sheet.c judge/author/stress/sheet.h \
	judge/author/stress/shrink.c judge/author/stress/shrink.h

test_sources += \
	tests/stress/bundled_test.c \
	tests/stress/fixture.c tests/stress/fixture.h \
	tests/stress/hunt_test.c \
	tests/stress/keep_test.c \
	tests/stress/reducer_test.c \
	tests/stress/shrink_test.c

EXTRA_PROGRAMS += bench/bin/stress
bench_bin_stress_SOURCES = bench/stress.c $(bench_support)
bench_bin_stress_LDADD = libbase.a

benchmarks += bench-stress
bench-stress: all bench/bin/stress
	@$(BENCH_ENVIRONMENT) bench/bin/stress
