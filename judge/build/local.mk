# Languages and compiling.
data_trees += judge/build/languages.yaml
libjudge_a_SOURCES += \
	judge/build/build.c judge/build/build.h \
	judge/build/class_names.c judge/build/class_names.h \
	judge/build/compile.c judge/build/compile.h \
	judge/build/executable.c judge/build/executable.h \
	judge/build/languages.c judge/build/languages.h \
	judge/build/launch.c judge/build/launch.h \
	judge/build/sources.c judge/build/sources.h \
	judge/build/toolchain.c judge/build/toolchain.h
