#!/bin/sh
read -r a b && [ "$a" -ge 1 ] && [ "$b" -ge 1 ] && [ "$a" -le "${1:-9999}" ]
