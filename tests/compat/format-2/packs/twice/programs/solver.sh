#!/bin/sh
read -r n <twice.in
echo $((2 * n)) >twice.out
