//go:build !linux

package main

import "os"

// mapFile is a shortcut that has been measured on Linux only.
func mapFile(*os.File, int64) []byte { return nil }
