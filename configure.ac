AC_PREREQ([2.69])
AC_INIT([assize], [1.0.0])
AC_CONFIG_SRCDIR([core/pcg32.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
ASSIZE_SPARE_CORE_FOLDER
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_HEADER([linux/seccomp.h], [], [AC_MSG_ERROR([assize runs on Linux only])])
# The seccomp filter needs 64-bit arguments, and socket calls that do not go through socketcall.
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#if !defined __LP64__ || !(defined __x86_64__ || defined __AARCH64EL__)
#error
#endif
]])], [], [AC_MSG_ERROR([the sandbox of assize works on x86-64 and 64-bit ARM only])])

ASSIZE_WARNINGS
ASSIZE_SANITIZERS
ASSIZE_STATIC_PROGRAMS

PKG_CHECK_MODULES([SECCOMP], [libseccomp >= 2.5.2])
PKG_CHECK_MODULES([JUDGE], [yaml-0.1 jansson libcrypto libzip >= 1.6 expat md4c libutf8proc])
AC_CHECK_LIB([csv], [csv_parse], [JUDGE_LIBS="$JUDGE_LIBS -lcsv"],
  [AC_MSG_ERROR([libcsv is missing; install libcsv-dev])])
PKG_CHECK_MODULES([NCURSES], [ncursesw])
PKG_CHECK_MODULES([CHECK], [check >= 0.15], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
