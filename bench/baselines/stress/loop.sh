#!/bin/sh
# The usual stress test: loop.sh TESTS PYTHON GENERATOR PROGRAM, in a scratch folder.
for seed in $(seq "$1"); do
	"$2" "$3" "$seed" >input
	"$4" <input >answer
	"$4" <input >output
	diff -w answer output || exit 1
done
