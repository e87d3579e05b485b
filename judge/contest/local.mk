# Grading a whole contest.
libjudge_a_SOURCES += \
	judge/contest/contest.c judge/contest/contest.h \
	judge/contest/failing_input.h \
	judge/contest/grade.c \
	judge/contest/plan.c judge/contest/plan.h \
	judge/contest/rulings.c judge/contest/rulings.h \
	judge/contest/settings.c judge/contest/settings.h \
	judge/contest/similar.c judge/contest/similar.h \
	judge/contest/find/choose.c judge/contest/find/choose.h \
	judge/contest/find/claims.c judge/contest/find/claims.h \
	judge/contest/find/classes.c judge/contest/find/classes.h \
	judge/contest/find/doubts.c judge/contest/find/doubts.h \
	judge/contest/find/find.c \
	judge/contest/find/layout.c judge/contest/find/layout.h \
	judge/contest/find/listing.c judge/contest/find/listing.h \
	judge/contest/find/lookalikes.c judge/contest/find/lookalikes.h \
	judge/contest/find/names.c judge/contest/find/names.h \
	judge/contest/find/owners.c judge/contest/find/owners.h \
	judge/contest/find/project.c judge/contest/find/project.h \
	judge/contest/find/rivals.c judge/contest/find/rivals.h \
	judge/contest/find/roster.c judge/contest/find/roster.h \
	judge/contest/find/shapes.c judge/contest/find/shapes.h \
	judge/contest/find/unpack.c judge/contest/find/unpack.h \
	judge/contest/journal/choices.c judge/contest/journal/choices.h \
	judge/contest/journal/format_1.c judge/contest/journal/format_1.h \
	judge/contest/journal/format_2.c judge/contest/journal/format_2.h \
	judge/contest/journal/history.c judge/contest/journal/history.h \
	judge/contest/journal/journal.h \
	judge/contest/journal/journal_files.c \
	judge/contest/journal/journal_format.c \
	judge/contest/journal/kept_sources.c judge/contest/journal/kept_sources.h \
	judge/contest/journal/people.c judge/contest/journal/people.h \
	judge/contest/journal/recall.c judge/contest/journal/recall.h \
	judge/contest/journal/rejudge.c judge/contest/journal/rejudge.h \
	judge/contest/journal/results_folder.c judge/contest/journal/results_folder.h \
	judge/contest/journal/ruling_records.c judge/contest/journal/ruling_records.h \
	judge/contest/journal/time_limits.c judge/contest/journal/time_limits.h
