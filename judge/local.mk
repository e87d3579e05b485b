# The harness. All but the command line is a library, which the tests link too.
bin_PROGRAMS += assize
noinst_LIBRARIES += libjudge.a
libjudge_a_SOURCES =
assize_SOURCES = judge/cli/main.c judge/cli/command.h judge/cli/commands.h
assize_LDADD = libjudge.a libbase.a $(JUDGE_LIBS) -lm
test_libraries = libjudge.a

AM_CPPFLAGS += -DPKGDATADIR='"$(pkgdatadir)"' -DPKGLIBEXECDIR='"$(pkglibexecdir)"'

include judge/sandbox/local.mk
include judge/pack/local.mk
include judge/pack/import/local.mk
include judge/pack/export/local.mk
include judge/grade/local.mk
include judge/grade/contest/local.mk
include judge/author/local.mk
include judge/author/stress/local.mk
include judge/report/local.mk
include judge/cli/local.mk
