//go:build !js

package main

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"upsolve/solver"
	"upsolve/solver/catalog"
)

//go:embed solutions bands
var files embed.FS

// solution is a C++ program, less the prelude.
type solution struct {
	problem *solver.Problem
	name    string
	source  string
}

func rightSolutions() (all []solution) {
	for _, p := range catalog.All() {
		for _, file := range must(fs.Glob(files, path.Join("solutions", p.ID, "*.cpp"))) {
			all = append(all, solution{p, strings.TrimPrefix(file, "solutions/"), read(file)})
		}
	}
	return all
}

func read(file string) string { return string(must(files.ReadFile(file))) }
