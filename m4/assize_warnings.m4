# ASSIZE_WARNINGS
# Sets WARNING_CFLAGS to the warnings that this compiler knows, and adds --enable-werror.
AC_DEFUN([ASSIZE_WARNINGS], [
  AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
  WARNING_CFLAGS=
  assize_user_cflags=$CFLAGS
  for assize_flag in -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
      -Wformat-security -Wundef -Wvla; do
    AC_MSG_CHECKING([whether $CC knows $assize_flag])
    CFLAGS="$assize_user_cflags -Werror $assize_flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int probe;]])],
      [WARNING_CFLAGS="$WARNING_CFLAGS $assize_flag"; AC_MSG_RESULT([yes])],
      [AC_MSG_RESULT([no])])
  done
  CFLAGS=$assize_user_cflags
  AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
  AC_SUBST([WARNING_CFLAGS])
])
