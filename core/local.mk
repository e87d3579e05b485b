library_sources += \
	core/alloc.c core/alloc.h \
	core/arena.c core/arena.h \
	core/buffer.c core/buffer.h \
	core/clock.h \
	core/compare.c core/compare.h \
	core/contents.c core/contents.h \
	core/error.c core/error.h \
	core/file.c core/file.h \
	core/folder.c core/folder.h \
	core/options.c core/options.h \
	core/overview.c core/overview.h \
	core/path.c core/path.h \
	core/pcg32.c core/pcg32.h \
	core/run_limits.h \
	core/scan.c core/scan.h \
	core/text.c core/text.h \
	core/words.c core/words.h

test_sources += tests/core/folder_test.c tests/core/pcg32_test.c \
	tests/core/scan_test.c tests/core/text_test.c
