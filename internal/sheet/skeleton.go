package sheet

import (
	"strings"

	"upsolve/internal/pattern"
)

// A skeleton has one of these lines where its author's code is to go. Any tool that runs it as it is gets an error.
const (
	UnfinishedPython = `raise NotImplementedError("unfinished skeleton")`
	UnfinishedCpp    = `static_assert(false, "unfinished skeleton");`
)

// UnfinishedLine returns the number of that line, or 0. A program that has one counts as absent.
func UnfinishedLine(code string) int {
	if !strings.Contains(code, "unfinished skeleton") {
		return 0
	}
	for i, line := range strings.Split(code, "\n") {
		if pattern.Matches(`^\s*(raise|static_assert)\b.*unfinished skeleton`, line) {
			return i + 1
		}
	}
	return 0
}

// Skeletons lists the roles for which there is one.
var Skeletons = []Role{Reference, Checker, Interactor}
