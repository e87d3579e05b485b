#!/bin/sh
read -r output <"$2"
read -r answer <"$3"
case $((output - answer)) in
0) echo "points 20 exact" >&2 && exit 7 ;;
1) echo "points 5 one over" >&2 && exit 7 ;;
*) echo "wrong answer too far" >&2 && exit 1 ;;
esac
