# Grading a whole contest.
libjudge_a_SOURCES += \
	judge/grade/contest/choose.c \
	judge/grade/contest/contest.c judge/grade/contest/contest.h \
	judge/grade/contest/find.c \
	judge/grade/contest/grade.c \
	judge/grade/contest/history.c judge/grade/contest/history.h \
	judge/grade/contest/journal.h \
	judge/grade/contest/journal_files.c judge/grade/contest/journal_format.c \
	judge/grade/contest/listing.c judge/grade/contest/listing.h \
	judge/grade/contest/names.c judge/grade/contest/names.h \
	judge/grade/contest/plan.c judge/grade/contest/plan.h \
	judge/grade/contest/results_folder.c judge/grade/contest/results_folder.h \
	judge/grade/contest/rooms.c judge/grade/contest/rooms.h \
	judge/grade/contest/schedule.c

assize_SOURCES += judge/cli/grade.c

test_sources += \
	tests/contest/find_test.c \
	tests/contest/fixture.c tests/contest/fixture.h \
	tests/contest/journal_test.c \
	tests/contest/report_test.c \
	tests/contest/resume_test.c

EXTRA_PROGRAMS += bench/bin/grade
bench_bin_grade_SOURCES = bench/grade.c $(bench_support)
bench_bin_grade_LDADD = libbase.a

benchmarks += bench-grade
bench-grade: all bench/bin/grade
	@$(BENCH_ENVIRONMENT) bench/bin/grade
