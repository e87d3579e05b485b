# Hunting for counterexamples, and shrinking them.
libjudge_a_SOURCES += \
	judge/author/stress/axis.c judge/author/stress/axis.h \
	judge/author/stress/cases.c judge/author/stress/cases.h \
	judge/author/stress/outline.c judge/author/stress/outline.h \
	judge/author/stress/reducer.c judge/author/stress/reducer.h \
	judge/author/stress/sheet.c judge/author/stress/sheet.h

test_sources += \
	tests/stress/reducer_test.c
