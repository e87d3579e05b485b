# Checking a problem.
libjudge_a_SOURCES += \
	judge/verify/bounds.c \
	judge/verify/checker.c \
	judge/verify/checks.c judge/verify/checks.h \
	judge/verify/described_bounds.c judge/verify/described_bounds.h \
	judge/verify/subtasks.c \
	judge/verify/expectation.c judge/verify/expectation.h \
	judge/verify/groups.c \
	judge/verify/legality.c \
	judge/verify/oracle.c \
	judge/verify/reach.c judge/verify/reach.h \
	judge/verify/reference.c \
	judge/verify/review.c judge/verify/review.h \
	judge/verify/sanitizers.c \
	judge/verify/slowest.c judge/verify/slowest.h \
	judge/verify/submissions.c judge/verify/submissions.h \
	judge/verify/test_files.c \
	judge/verify/time_range.c \
	judge/verify/unlisted.c judge/verify/unlisted.h
