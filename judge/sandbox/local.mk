libjudge_a_SOURCES += \
	judge/sandbox/box.c judge/sandbox/box.h judge/sandbox/box_files.c \
	judge/sandbox/cookie.c judge/sandbox/cookie.h \
	judge/sandbox/core.c judge/sandbox/core.h \
	judge/sandbox/interrupt.c judge/sandbox/interrupt.h \
	judge/sandbox/landlock.c judge/sandbox/landlock.h \
	judge/sandbox/path_calls.h \
	judge/sandbox/proc.c judge/sandbox/proc.h \
	judge/sandbox/run.h \
	judge/sandbox/sandbox.c judge/sandbox/sandbox.h \
	judge/sandbox/shortage.c judge/sandbox/shortage.h \
	judge/sandbox/team.c judge/sandbox/team.h \
	judge/sandbox/wire.h

pkglibexec_PROGRAMS += libexec/assize-sandbox
libexec_assize_sandbox_SOURCES = \
	judge/sandbox/helper/helper.h judge/sandbox/helper/listener.c \
	judge/sandbox/helper/main.c judge/sandbox/helper/paths.c \
	judge/sandbox/helper/privilege.c judge/sandbox/helper/requests.c \
	judge/sandbox/helper/spawn.c judge/sandbox/helper/watch.c \
	judge/sandbox/helper/view.c judge/sandbox/helper/view.h \
	judge/sandbox/cookie.c judge/sandbox/proc.c judge/sandbox/shortage.c
libexec_assize_sandbox_CFLAGS = $(CONFINED_CFLAGS)
libexec_assize_sandbox_LDFLAGS = $(STATIC_LDFLAGS)

# It is loaded into other people's programs, so it never has the sanitizers.
pkglibexec_PROGRAMS += libexec/thread-shim.so
libexec_thread_shim_so_SOURCES = judge/sandbox/preload/thread_shim.c
libexec_thread_shim_so_CFLAGS = -std=gnu11 -fPIC $(WARNING_CFLAGS)
libexec_thread_shim_so_LDFLAGS = -shared
libexec_thread_shim_so_LDADD = -ldl

noinst_PROGRAMS += libexec/write-filters
libexec_write_filters_SOURCES = judge/sandbox/helper/write_filters.c
libexec_write_filters_LDADD = $(SECCOMP_LIBS)

BUILT_SOURCES += judge/sandbox/helper/filters.inc
CLEANFILES += judge/sandbox/helper/filters.inc
judge/sandbox/helper/filters.inc: libexec/write-filters$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && libexec/write-filters >$@.partial && mv $@.partial $@
