# Finding counterexamples, and shrinking them.
libjudge_a_SOURCES += \
	judge/stress/append.c judge/stress/append.h \
	judge/stress/guide.c judge/stress/guide.h \
	judge/stress/hunt.c judge/stress/hunt.h \
	judge/stress/hunt_edits.c judge/stress/hunt_edits.h \
	judge/stress/inputs.c judge/stress/inputs.h \
	judge/stress/keep.c judge/stress/keep.h \
	judge/stress/oracle.c judge/stress/oracle.h \
	judge/stress/reducer.c judge/stress/reducer.h \
	judge/stress/save.c judge/stress/save.h \
	judge/stress/search.c judge/stress/search.h \
	judge/stress/shrink.c judge/stress/shrink.h \
	judge/stress/trial.c judge/stress/trial.h
