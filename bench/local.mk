# Each benchmark prints ratios to a baseline measured in the same run, beside their targets.
bench_support = bench/measure.c bench/measure.h bench/turns.c bench/turns.h
BENCH_LIBS = libjudge.a libbase.a $(JUDGE_LIBS) -lm
BENCH_ENVIRONMENT = BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)'

EXTRA_PROGRAMS += bench/bin/stress
bench_bin_stress_SOURCES = bench/stress.c $(bench_support)
bench_bin_stress_LDADD = $(BENCH_LIBS)

benchmarks += bench-stress
bench-stress: all bench/bin/stress
	@$(BENCH_ENVIRONMENT) bench/bin/stress

EXTRA_PROGRAMS += bench/bin/strengthen
bench_bin_strengthen_SOURCES = bench/strengthen.c $(bench_support)
bench_bin_strengthen_LDADD = $(BENCH_LIBS)

benchmarks += bench-strengthen
bench-strengthen: all bench/bin/strengthen
	@$(BENCH_ENVIRONMENT) bench/bin/strengthen

EXTRA_PROGRAMS += bench/bin/cover
bench_bin_cover_SOURCES = bench/cover.c $(bench_support)
bench_bin_cover_LDADD = $(BENCH_LIBS)
EXTRA_DIST += bench/cover

benchmarks += bench-cover
bench-cover: all bench/bin/cover
	@$(BENCH_ENVIRONMENT) bench/bin/cover

EXTRA_PROGRAMS += bench/bin/verify
bench_bin_verify_SOURCES = bench/verify.c $(bench_support)
bench_bin_verify_LDADD = $(BENCH_LIBS)

benchmarks += bench-verify
bench-verify: all bench/bin/verify
	@$(BENCH_ENVIRONMENT) bench/bin/verify

EXTRA_PROGRAMS += bench/bin/input
bench_bin_input_SOURCES = bench/input.c $(bench_support)
bench_bin_input_LDADD = $(BENCH_LIBS)

benchmarks += bench-input
bench-input: all bench/bin/input
	@$(BENCH_ENVIRONMENT) bench/bin/input

EXTRA_PROGRAMS += bench/bin/grade
bench_bin_grade_SOURCES = bench/grade.c $(bench_support)
bench_bin_grade_LDADD = $(BENCH_LIBS)

benchmarks += bench-grade
bench-grade: all bench/bin/grade
	@$(BENCH_ENVIRONMENT) bench/bin/grade

EXTRA_PROGRAMS += bench/bin/similar
bench_bin_similar_SOURCES = bench/similar.c $(bench_support)
bench_bin_similar_LDADD = $(BENCH_LIBS)

benchmarks += bench-similar
bench-similar: all bench/bin/similar
	@$(BENCH_ENVIRONMENT) bench/bin/similar

EXTRA_PROGRAMS += bench/bin/compile
bench_bin_compile_SOURCES = bench/compile.c $(bench_support)
bench_bin_compile_LDADD = $(BENCH_LIBS)

benchmarks += bench-compile
bench-compile: all bench/bin/compile
	@$(BENCH_ENVIRONMENT) bench/bin/compile

EXTRA_PROGRAMS += bench/bin/judge-overhead bench/bin/judge-steady bench/bin/judge-worker
bench_bin_judge_overhead_SOURCES = bench/judge/overhead.c $(bench_support)
bench_bin_judge_overhead_LDADD = $(BENCH_LIBS)
bench_bin_judge_steady_SOURCES = bench/judge/steady.c $(bench_support)
bench_bin_judge_steady_LDADD = $(BENCH_LIBS)
bench_bin_judge_worker_SOURCES = bench/judge/worker.c
bench_bin_judge_worker_CFLAGS = $(CONFINED_CFLAGS)

benchmarks += bench-judge bench-steady
bench-judge: all bench/bin/judge-overhead
	@$(BENCH_ENVIRONMENT) bench/bin/judge-overhead
bench-steady: all bench/bin/judge-steady bench/bin/judge-worker
	@$(BENCH_ENVIRONMENT) bench/bin/judge-steady

EXTRA_PROGRAMS += bench/bin/dialogue
bench_bin_dialogue_SOURCES = bench/dialogue.c $(bench_support)
bench_bin_dialogue_LDADD = $(BENCH_LIBS)

benchmarks += bench-dialogue
bench-dialogue: all bench/bin/dialogue
	@$(BENCH_ENVIRONMENT) bench/bin/dialogue

.PHONY: bench $(benchmarks)
bench: all
	@status=0; for name in $(benchmarks); do $(MAKE) -s $$name || status=1; done; exit $$status
