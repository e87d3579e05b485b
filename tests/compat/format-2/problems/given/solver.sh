#!/bin/sh
read -r n
echo $((3 * n))
