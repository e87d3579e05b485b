# The harness. All but the command line is a library, which the tests link too.
bin_PROGRAMS += assize
noinst_LIBRARIES += libjudge.a
libjudge_a_SOURCES =
assize_SOURCES =
assize_LDADD = libjudge.a libbase.a $(JUDGE_LIBS) -lm
test_libraries = libjudge.a

AM_CPPFLAGS += -DPKGDATADIR='"$(pkgdatadir)"' -DPKGLIBEXECDIR='"$(pkglibexecdir)"'

include judge/input/local.mk
include judge/sandbox/local.mk
include judge/task/local.mk
include judge/source/local.mk
include judge/statement/local.mk
include judge/formats/local.mk
include judge/run/local.mk
include judge/build/local.mk
include judge/eval/local.mk
include judge/make/local.mk
include judge/verify/local.mk
include judge/stress/local.mk
include judge/strengthen/local.mk
include judge/contest/local.mk
include judge/feedback/local.mk
include judge/report/local.mk
include judge/cli/local.mk
