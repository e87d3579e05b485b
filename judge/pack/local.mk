libjudge_a_SOURCES += \
	judge/pack/digest.c judge/pack/digest.h \
	judge/pack/flatten.c judge/pack/flatten.h judge/pack/flatten_copy.c \
	judge/pack/flatten_lines.c judge/pack/flatten_lines.h \
	judge/pack/install.c judge/pack/install.h \
	judge/pack/task.c judge/pack/task.h \
	judge/pack/units.c judge/pack/units.h \
	judge/pack/verdict.c judge/pack/verdict.h
