# ASSIZE_SPARE_CORE_FOLDER
# configure removes "core", meaning a core dump, after each of its tests. Here that is a folder, so
# rm would complain each time, and configure would skip the rest of its cleaning.
AC_DEFUN([ASSIZE_SPARE_CORE_FOLDER], [
rm ()
{
  for assize_argument
  do
    shift
    test "x$assize_argument" = xcore && test -d core || set -- "$[]@" "$assize_argument"
  done
  command rm "$[]@"
}
])
