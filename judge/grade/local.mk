# Compiling, running, checking and scoring.
data_trees += judge/grade/languages.yaml
libjudge_a_SOURCES += \
	judge/grade/attempt.c judge/grade/attempt.h \
	judge/grade/batch.c \
	judge/grade/build.c judge/grade/build.h \
	judge/grade/build_cache.c judge/grade/build_cache.h \
	judge/grade/compare.c judge/grade/compare.h \
	judge/grade/compile.c judge/grade/compile.h \
	judge/grade/dialogue.c judge/grade/dialogue.h \
	judge/grade/ending.c judge/grade/ending.h \
	judge/grade/executable.c judge/grade/executable.h \
	judge/grade/harness.c judge/grade/harness.h \
	judge/grade/java_names.c judge/grade/java_names.h \
	judge/grade/judge.c judge/grade/judge.h \
	judge/grade/jury.c \
	judge/grade/languages.c judge/grade/languages.h \
	judge/grade/launch.c judge/grade/launch.h \
	judge/grade/pack_check.c \
	judge/grade/protocol.c judge/grade/protocol.h \
	judge/grade/relay.c judge/grade/relay.h \
	judge/grade/result.h \
	judge/grade/score.c \
	judge/grade/sources.c judge/grade/sources.h \
	judge/grade/tool.c judge/grade/tool.h \
	judge/grade/toolchain.c judge/grade/toolchain.h
