# Languages and compiling.
libjudge_a_SOURCES += \
	judge/build/build.c judge/build/build.h \
	judge/build/checktestdata.c judge/build/checktestdata.h \
	judge/build/class_names.c judge/build/class_names.h \
	judge/build/compile.c judge/build/compile.h \
	judge/build/compiler.c judge/build/compiler.h \
	judge/build/executable.c judge/build/executable.h \
	judge/build/judgeable.c judge/build/judgeable.h \
	judge/build/launch.c judge/build/launch.h \
	judge/build/libraries.c judge/build/libraries.h \
	judge/build/opening.c judge/build/opening.h \
	judge/build/precompiled.c judge/build/precompiled.h \
	judge/build/precompiled_entry.c judge/build/precompiled_entry.h \
	judge/build/program_files.c judge/build/program_files.h \
	judge/build/runnable.c judge/build/runnable.h \
	judge/build/scripted.c judge/build/scripted.h \
	judge/build/sources.c judge/build/sources.h \
	judge/build/toolchain.c judge/build/toolchain.h \
	judge/build/windows_habits.c judge/build/windows_habits.h \
	judge/build/with_grader.c judge/build/with_grader.h

# It is loaded into compilers and linkers, so it never has the sanitizers.
pkglibexec_PROGRAMS += libexec/build-shim.so
libexec_build_shim_so_SOURCES = \
	judge/build/preload/huge_mappings.c judge/build/preload/mapped_streams.c
libexec_build_shim_so_CFLAGS = -std=gnu11 -fPIC $(WARNING_CFLAGS)
libexec_build_shim_so_LDFLAGS = -shared
libexec_build_shim_so_LDADD = -ldl
