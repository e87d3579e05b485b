# Finding counterexamples, and shrinking them.
libjudge_a_SOURCES += \
	judge/stress/append.c judge/stress/append.h \
	judge/stress/cases.c judge/stress/cases.h \
	judge/stress/counts.c judge/stress/counts.h \
	judge/stress/hunt.c judge/stress/hunt.h \
	judge/stress/inputs.c judge/stress/inputs.h \
	judge/stress/keep.c judge/stress/keep.h \
	judge/stress/likeness.c judge/stress/likeness.h \
	judge/stress/oracle.c judge/stress/oracle.h \
	judge/stress/outline.c judge/stress/outline.h \
	judge/stress/reducer.c judge/stress/reducer.h \
	judge/stress/save.c judge/stress/save.h \
	judge/stress/search.c judge/stress/search.h \
	judge/stress/sequence.c judge/stress/sequence.h \
	judge/stress/shrink.c judge/stress/shrink.h \
	judge/stress/table.c judge/stress/table.h \
	judge/stress/trial.c judge/stress/trial.h
