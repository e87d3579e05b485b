# A submission on a test.
libjudge_a_SOURCES += \
	judge/eval/batch.c \
	judge/eval/channel.c judge/eval/channel.h \
	judge/eval/check.c judge/eval/check.h \
	judge/eval/communication.c \
	judge/eval/dialogue.c judge/eval/dialogue.h \
	judge/eval/evaluate.c judge/eval/evaluate.h \
	judge/eval/evaluation.h \
	judge/eval/evaluation_key.c judge/eval/evaluation_key.h \
	judge/eval/exchange.c judge/eval/exchange.h \
	judge/eval/explain.c judge/eval/explain.h \
	judge/eval/interactive.c \
	judge/eval/judge.c judge/eval/judge.h \
	judge/eval/judge_loop.c judge/eval/judge_loop.h \
	judge/eval/kept_files.c judge/eval/kept_files.h \
	judge/eval/output_only.c \
	judge/eval/multi_pass.c \
	judge/eval/pack_check.c judge/eval/pack_check.h \
	judge/eval/protocol.c judge/eval/protocol.h \
	judge/eval/reuse.c judge/eval/reuse.h \
	judge/eval/sanitize.c judge/eval/sanitize.h \
	judge/eval/sanitizer_report.c judge/eval/sanitizer_report.h \
	judge/eval/scorer.c judge/eval/scorer.h \
	judge/eval/skipping.c judge/eval/skipping.h \
	judge/eval/streams.c judge/eval/streams.h \
	judge/eval/turn_clock.c judge/eval/turn_clock.h \
	judge/eval/verif.c judge/eval/verif.h \
	judge/eval/windows_hints.c judge/eval/windows_hints.h \
	judge/eval/tolerance.c judge/eval/tolerance.h \
	judge/eval/tool.c judge/eval/tool.h \
	judge/eval/toolset.c judge/eval/toolset.h
