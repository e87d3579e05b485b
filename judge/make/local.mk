# Making a pack.
data_trees += templates/problem templates/grader templates/interactive templates/communication \
	templates/multi-pass templates/output-only templates/testlib
libjudge_a_SOURCES += \
	judge/make/best_scores.c judge/make/best_scores.h \
	judge/make/copy_problem.c judge/make/copy_problem.h \
	judge/make/destination.c judge/make/destination.h \
	judge/make/drawn_tests.c judge/make/drawn_tests.h \
	judge/make/files.c judge/make/files.h \
	judge/make/make_pack.c judge/make/make_pack.h \
	judge/make/make_tests.c judge/make/make_tests.h \
	judge/make/sample_dialogues.c judge/make/sample_dialogues.h \
	judge/make/open_tests.c judge/make/open_tests.h \
	judge/make/pack_files.c judge/make/pack_files.h \
	judge/make/recipe.c judge/make/recipe.h \
	judge/make/time_limit.c judge/make/time_limit.h \
	judge/make/steps.c judge/make/steps.h \
	judge/make/template.c judge/make/template.h
