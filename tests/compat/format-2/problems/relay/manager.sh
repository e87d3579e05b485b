#!/bin/sh
read -r n
exec 3>"$2" 4<"$1" 5>"$4" 6<"$3"
echo "$n" >&3
read -r first <&4
echo "$first" >&5
read -r second <&6
case $((second - n)) in
2) echo 1 ;;
1) echo 0.5 ;;
*) echo 0 ;;
esac
