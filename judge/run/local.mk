# The workers, the scheduler, the retry rules and the cache.
libjudge_a_SOURCES += \
	judge/run/cache.c judge/run/cache.h \
	judge/run/ending.c judge/run/ending.h \
	judge/run/pool.c judge/run/pool.h \
	judge/run/steadiness.c judge/run/steadiness.h
