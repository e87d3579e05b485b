# The workers, the scheduler, the retry rules and the cache.
libjudge_a_SOURCES += \
	judge/run/cache.c judge/run/cache.h \
	judge/run/cache_builds.c \
	judge/run/cache_runs.c \
	judge/run/ending.c judge/run/ending.h \
	judge/run/machine.c judge/run/machine.h \
	judge/run/pool.c judge/run/pool.h \
	judge/run/retry.c judge/run/retry.h \
	judge/run/run.c judge/run/run.h \
	judge/run/schedule.c judge/run/schedule.h \
	judge/run/steadiness.c judge/run/steadiness.h
