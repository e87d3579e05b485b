# A submission on a test.
libjudge_a_SOURCES += \
	judge/eval/address_space.c judge/eval/address_space.h \
	judge/eval/attempt.c judge/eval/attempt.h \
	judge/eval/batch.c \
	judge/eval/compare.c judge/eval/compare.h \
	judge/eval/dialogue.c judge/eval/dialogue.h \
	judge/eval/explain.c judge/eval/explain.h \
	judge/eval/judge.c judge/eval/judge.h \
	judge/eval/jury.c \
	judge/eval/pack_check.c \
	judge/eval/protocol.c judge/eval/protocol.h \
	judge/eval/relay.c judge/eval/relay.h \
	judge/eval/rerun.c judge/eval/rerun.h \
	judge/eval/tool.c judge/eval/tool.h
