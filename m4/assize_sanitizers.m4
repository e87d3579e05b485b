# ASSIZE_SANITIZERS
# Adds --enable-sanitizers. SANITIZE_CFLAGS is for the harness, the game and the tests.
# CONFINED_SANITIZE_CFLAGS is for programs that run in the sandbox, where the ASan runtime
# cannot start: they trap on undefined behaviour, which needs no runtime.
AC_DEFUN([ASSIZE_SANITIZERS], [
  AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
  AS_IF([test "$enable_sanitizers" = yes], [
    SANITIZE_CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"
    CONFINED_SANITIZE_CFLAGS="-fsanitize=undefined -fsanitize-undefined-trap-on-error"
  ])
  AC_SUBST([SANITIZE_CFLAGS])
  AC_SUBST([CONFINED_SANITIZE_CFLAGS])
])
