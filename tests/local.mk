# One runner holds every suite. CK_RUN_SUITE=NAME and CK_RUN_CASE=NAME select a part.
if HAVE_CHECK
check_PROGRAMS = tests/run-tests
tests_run_tests_SOURCES = $(test_sources) \
	tests/support/main.c tests/support/shell.c tests/support/support.h
tests_run_tests_LDADD = $(test_libraries) libbase.a $(CHECK_LIBS) $(JUDGE_LIBS) -lm -lutil

check-local: tests/run-tests
	BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)' tests/run-tests
else
check-local:
	@echo 'The tests need Check: install the package "check" and run configure again.' >&2; exit 1
endif
