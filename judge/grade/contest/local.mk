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
	judge/grade/contest/schedule.c

assize_SOURCES += judge/cli/grade.c
