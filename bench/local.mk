# Each benchmark prints ratios to a baseline measured in the same run, beside their targets.
bench_support = bench/measure.c bench/measure.h
BENCH_ENVIRONMENT = BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)'

.PHONY: bench $(benchmarks)
bench: all
	@status=0; for name in $(benchmarks); do $(MAKE) -s $$name || status=1; done; exit $$status
