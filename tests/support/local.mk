# One runner holds every suite, and Automake's driver starts it once for each NAME_test.c in
# test_sources. `make check TESTS=tests/core/text_test.c` runs one, and LEAVE_OUT names some to omit.
TEST_EXTENSIONS = .c
if HAVE_CHECK
check_PROGRAMS = tests/run-tests
tests_run_tests_SOURCES = $(test_sources) \
	tests/support/browser.c tests/support/browser.h \
	tests/support/main.c tests/support/shell.c tests/support/support.h
tests_run_tests_LDADD = $(test_libraries) libbase.a $(CHECK_LIBS) $(JUDGE_LIBS) -lm -lutil

TESTS = $(suites)
C_LOG_COMPILER = tests/run-tests
AM_TESTS_ENVIRONMENT = unset CK_RUN_SUITE CK_RUN_CASE; \
	export BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)' TEST_CACHE="$$(readlink tests/cache)";

# The suites of one run share a build cache. It is in /tmp because a sandbox that root starts may
# be unable to reach the build folder.
check_DATA = tests/cache
tests/cache: clean-test-cache
	$(AM_V_at)$(MKDIR_P) tests && ln -s "$$(mktemp -d /tmp/assize-tests-XXXXXX)" $@

check-local: check-TESTS
	@$(MAKE) --silent --no-print-directory check-totals

# Adds up the suites' last lines. A suite that has none counts as one failure.
check-totals: clean-test-cache
	@awk '/^SKIP /; /^[0-9]+ passed, / { p += $$1; f += $$3; s += $$5; ended++ } \
	  END { print p + 0 " passed, " f + ARGC - 1 - ended " failed, " s + 0 " skipped" }' $(TEST_LOGS)
else
check-local:
	@echo 'The tests need Check: install the package "check" and run configure again.' >&2; exit 1
endif

# The longest start first, so that no processor is left waiting for them at the end.
suites = tests/export/round_trip_test.c tests/author/bundled_test.c tests/walls/judging_test.c \
	tests/verdicts/waits_test.c tests/verdicts/inherited_test.c
# Automake would take each word of a function call for a test, but it passes over an `override`.
override suites := $(filter-out $(LEAVE_OUT), \
	$(suites) $(filter-out $(suites),$(filter %_test.c,$(test_sources))))

.PHONY: check-totals clean-test-cache
clean-local: clean-test-cache
clean-test-cache:
	$(AM_V_at)rm -rf "$$(readlink tests/cache)" tests/cache
