# Building and verifying packs.
libjudge_a_SOURCES += \
	judge/author/belongings.c judge/author/belongings.h \
	judge/author/destination.c judge/author/destination.h \
	judge/author/files.c judge/author/files.h \
	judge/author/make_pack.c judge/author/make_pack.h \
	judge/author/make_tests.c judge/author/make_tests.h \
	judge/author/rehearsal.c judge/author/rehearsal.h \
	judge/author/template.c judge/author/template.h \
	judge/author/verify/checker.c judge/author/verify/checks.h \
	judge/author/verify/expectation.c judge/author/verify/expectation.h \
	judge/author/verify/legality.c judge/author/verify/oracle.c judge/author/verify/reference.c \
	judge/author/verify/review.c judge/author/verify/review.h \
	judge/author/verify/submissions.c judge/author/verify/test_files.c \
	judge/author/workshop.c judge/author/workshop.h

assize_SOURCES += \
	judge/cli/gen.c judge/cli/new.c judge/cli/problems.c judge/cli/setter.c judge/cli/setter.h \
	judge/cli/solve.c judge/cli/validate.c judge/cli/verify.c

data_trees += templates/problem

test_sources += \
	tests/author/bundled_test.c tests/author/gen_test.c tests/author/inputs_test.c \
	tests/author/own_test.c tests/author/problem.h tests/author/tutorial_test.c \
	tests/author/verify_test.c
