#!/bin/sh
read -r n
echo $((n + 1))
