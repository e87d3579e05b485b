# Grading a whole contest.
libjudge_a_SOURCES += \
	judge/contest/census.c judge/contest/census.h \
	judge/contest/choose.c judge/contest/choose.h \
	judge/contest/classes.c judge/contest/classes.h \
	judge/contest/contest.c judge/contest/contest.h \
	judge/contest/failing_input.h \
	judge/contest/similar.c judge/contest/similar.h \
	judge/contest/find.c \
	judge/contest/format_1.c judge/contest/format_1.h \
	judge/contest/grade.c \
	judge/contest/history.c judge/contest/history.h \
	judge/contest/journal.h \
	judge/contest/journal_files.c \
	judge/contest/journal_format.c \
	judge/contest/kept_sources.c judge/contest/kept_sources.h \
	judge/contest/layout.c judge/contest/layout.h \
	judge/contest/owners.c judge/contest/owners.h \
	judge/contest/project.c judge/contest/project.h \
	judge/contest/unpack.c judge/contest/unpack.h \
	judge/contest/listing.c judge/contest/listing.h \
	judge/contest/names.c judge/contest/names.h \
	judge/contest/plan.c judge/contest/plan.h \
	judge/contest/recall.c judge/contest/recall.h \
	judge/contest/rejudge.c judge/contest/rejudge.h \
	judge/contest/renames.c judge/contest/renames.h \
	judge/contest/roster.c judge/contest/roster.h \
	judge/contest/rulings.c judge/contest/rulings.h \
	judge/contest/results_folder.c judge/contest/results_folder.h \
	judge/contest/time_limits.c judge/contest/time_limits.h \
	judge/contest/rooms.c judge/contest/rooms.h
