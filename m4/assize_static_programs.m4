# ASSIZE_STATIC_PROGRAMS
# Sets STATIC_LDFLAGS to -static where a static libc exists. The sandbox helper and the bundled
# problems' programs then start in about half the time, and the helper stays small.
AC_DEFUN([ASSIZE_STATIC_PROGRAMS], [
  AC_MSG_CHECKING([whether $CC links static programs])
  assize_user_ldflags=$LDFLAGS
  LDFLAGS="$LDFLAGS -static"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([], [])],
    [STATIC_LDFLAGS=-static; AC_MSG_RESULT([yes])],
    [STATIC_LDFLAGS=; AC_MSG_RESULT([no])])
  LDFLAGS=$assize_user_ldflags
  AC_SUBST([STATIC_LDFLAGS])
])
