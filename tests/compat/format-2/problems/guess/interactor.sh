#!/bin/sh
read -r secret <"$1"
for _ in 1 2 3; do
    read -r guess
    [ "$guess" = "$secret" ] && echo yes && exit 42
    echo no
done
echo "three misses" >"$3/judgemessage.txt"
exit 43
