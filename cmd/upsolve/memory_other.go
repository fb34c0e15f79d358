//go:build !linux

package main

import (
	"os"

	"upsolve/solver"
)

// These shortcuts have been measured on Linux only.

func mapFile(*os.File, int64) []byte { return nil }

func lendHugePage(*solver.Run) {}
