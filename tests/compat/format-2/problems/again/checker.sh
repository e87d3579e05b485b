#!/bin/sh
read -r n <"$1"
read -r output
[ "$output" = $((-n)) ] || exit 43
[ "$n" -gt 0 ] && echo "$output" >"$3/nextpass.in"
exit 42
