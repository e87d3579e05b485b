# Compiling, running, checking and scoring.
data_trees += judge/grade/languages.yaml
libjudge_a_SOURCES += \
	judge/grade/address_space.c judge/grade/address_space.h \
	judge/grade/attempt.c judge/grade/attempt.h \
	judge/grade/batch.c \
	judge/grade/build.c judge/grade/build.h \
	judge/grade/build_cache.c judge/grade/build_cache.h \
	judge/grade/compare.c judge/grade/compare.h \
	judge/grade/compile.c judge/grade/compile.h \
	judge/grade/dialogue.c judge/grade/dialogue.h \
	judge/grade/ending.c judge/grade/ending.h \
	judge/grade/executable.c judge/grade/executable.h \
	judge/grade/explain.c judge/grade/explain.h \
	judge/grade/harness.c judge/grade/harness.h \
	judge/grade/java_names.c judge/grade/java_names.h \
	judge/grade/judge.c judge/grade/judge.h \
	judge/grade/jury.c \
	judge/grade/languages.c judge/grade/languages.h \
	judge/grade/launch.c judge/grade/launch.h \
	judge/grade/pack_check.c \
	judge/grade/protocol.c judge/grade/protocol.h \
	judge/grade/relay.c judge/grade/relay.h \
	judge/grade/rerun.c judge/grade/rerun.h \
	judge/grade/result.h \
	judge/grade/score.c \
	judge/grade/sources.c judge/grade/sources.h \
	judge/grade/steadiness.c judge/grade/steadiness.h \
	judge/grade/tool.c judge/grade/tool.h \
	judge/grade/toolchain.c judge/grade/toolchain.h

test_sources += \
	tests/judge/checker_test.c tests/judge/command_test.c tests/judge/compare_test.c \
	tests/judge/dialogue_test.c tests/judge/fixture.c tests/judge/fixture.h \
	tests/judge/languages_test.c tests/judge/limits_test.c tests/judge/machine_test.c \
	tests/judge/sandbox_test.c
EXTRA_DIST += tests/judge/programs

EXTRA_PROGRAMS += bench/bin/judge-overhead bench/bin/judge-steady bench/bin/judge-worker
bench_bin_judge_overhead_SOURCES = bench/judge/overhead.c $(bench_support)
bench_bin_judge_overhead_LDADD = libbase.a
bench_bin_judge_steady_SOURCES = bench/judge/steady.c $(bench_support)
bench_bin_judge_steady_LDADD = libbase.a $(JUDGE_LIBS)
bench_bin_judge_worker_SOURCES = bench/judge/worker.c
bench_bin_judge_worker_CFLAGS = $(CONFINED_CFLAGS)

benchmarks += bench-judge bench-steady
bench-judge: all bench/bin/judge-overhead
	@$(BENCH_ENVIRONMENT) bench/bin/judge-overhead
bench-steady: all bench/bin/judge-steady bench/bin/judge-worker
	@$(BENCH_ENVIRONMENT) bench/bin/judge-steady
