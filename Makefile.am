# One make for the whole tree. Each folder's local.mk adds to the lists declared here.
ACLOCAL_AMFLAGS = -I m4
ARFLAGS = cr

AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir) -I$(builddir) $(JUDGE_CFLAGS) $(SECCOMP_CFLAGS) \
	$(CHECK_CFLAGS)
AM_CFLAGS = -std=gnu11 -pthread $(WARNING_CFLAGS) $(SANITIZE_CFLAGS)
CONFINED_CFLAGS = -std=gnu11 $(WARNING_CFLAGS) $(CONFINED_SANITIZE_CFLAGS)

bin_PROGRAMS =
pkglibexec_PROGRAMS =
noinst_PROGRAMS =
noinst_LIBRARIES =
noinst_DATA =
EXTRA_PROGRAMS =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = LICENSE README.md docs scripts .ci .clang-format .clang-tidy

# Sources that need libc alone. They are installed too, because packs and exports carry them.
library_sources =
# The files with main() of the programs that manifests name as assize:PATH.
library_mains =
# Files and folders installed under $(pkgdatadir) as they are.
data_trees =
test_sources =
# Phony targets that `make bench` runs, one after another.
benchmarks =

include core/local.mk
include problems/joc6/local.mk
include problems/arbitrage/local.mk
include problems/walls/local.mk
include game/local.mk
include judge/local.mk
include tests/local.mk
include bench/local.mk

# Built twice: with the sanitizers, if any, and for programs that run in the sandbox.
noinst_LIBRARIES += libbase.a libconfined.a
libbase_a_SOURCES = $(library_sources)
libconfined_a_SOURCES = $(library_sources)
libconfined_a_CFLAGS = $(CONFINED_CFLAGS)

# Tells an uninstalled assize where its data is, so that no binary holds a build path.
noinst_DATA += libexec/source-root
CLEANFILES += libexec/source-root
libexec/source-root: Makefile
	$(AM_V_GEN)$(MKDIR_P) libexec && printf '%s' '$(abs_srcdir)' >$@

EXTRA_DIST += $(data_trees)
installed_data = cd $(srcdir) && \
	find $(data_trees) $(library_sources) $(library_mains) -type f ! -name local.mk

install-data-local:
	($(installed_data)) | while read -r file; do \
	  $(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$${file%/*}" && \
	  $(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$(pkgdatadir)/$$file" || exit 1; \
	done

uninstall-local:
	($(installed_data)) | while read -r file; do rm -f "$(DESTDIR)$(pkgdatadir)/$$file"; done
