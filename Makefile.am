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
EXTRA_DIST = LICENSE README.md NEWS.md docs scripts .ci .clang-format .clang-tidy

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

EXTRA_DIST += $(data_trees) $(library_mains) \
	debian/changelog debian/control debian/copyright debian/rules \
	debian/source/format debian/source/options
test_sources += tests/install/install_test.c

dist_man1_MANS = docs/assize.1
dist_doc_DATA = README.md NEWS.md
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/assize

# Both keep their paths from the source tree, so that includes and links still work.
installed_data = cd $(srcdir) && \
	find $(data_trees) $(library_sources) $(library_mains) -type f ! -name local.mk
installed_docs = cd $(srcdir) && find docs -type f ! -name assize.1

# Shell functions over a list of files on stdin, under the folder $1.
tree_functions = \
	install_tree() { \
	  list=$$(cat) && \
	  for folder in $$(echo "$$list" | sed 's|/[^/]*$$||' | sort -u); do \
	    $(MKDIR_P) "$$1/$$folder" && \
	    $(INSTALL_DATA) $$(echo "$$list" | sed -n "s|^$$folder/[^/]*$$|$(srcdir)/&|p") \
	      "$$1/$$folder" || return; \
	  done; \
	}; \
	uninstall_tree() { \
	  test ! -d "$$1" || { (cd "$$1" && xargs rm -f) && find "$$1" -type d -empty -delete; }; \
	}

# The link is there because bash looks a completion up by its command's name.
install-data-local:
	$(tree_functions); \
	($(installed_data)) | install_tree "$(DESTDIR)$(pkgdatadir)" && \
	($(installed_docs)) | install_tree "$(DESTDIR)$(docdir)"
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	ln -sf assize "$(DESTDIR)$(completiondir)/assize-walls"

uninstall-local: uninstall-dist_docDATA uninstall-pkglibexecPROGRAMS
	$(tree_functions); \
	($(installed_data)) | uninstall_tree "$(DESTDIR)$(pkgdatadir)" && \
	($(installed_docs)) | uninstall_tree "$(DESTDIR)$(docdir)" && \
	uninstall_tree "$(DESTDIR)$(pkglibexecdir)" </dev/null
	rm -f "$(DESTDIR)$(completiondir)/assize-walls"
