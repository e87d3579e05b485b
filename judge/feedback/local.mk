# Small failing inputs for the contestants of a graded contest.
libjudge_a_SOURCES += \
	judge/feedback/feedback.c judge/feedback/feedback.h \
	judge/feedback/passage.c judge/feedback/passage.h \
	judge/feedback/smallest.c judge/feedback/smallest.h \
	judge/feedback/store.c judge/feedback/store.h
