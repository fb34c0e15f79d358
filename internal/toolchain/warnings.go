package toolchain

import (
	"regexp"
	"slices"
	"strings"

	"upsolve/internal/judge"
)

var (
	warningFlags         = []string{"-Wuninitialized", "-Wreturn-type", "-Wsequence-point", "-Wempty-body"}
	optionalWarningFlags = []string{"-Winfinite-recursion", "-Wno-maybe-uninitialized"}
)

// warnings picks those that mean a bug out of a compiler's output.
func (w *workshop) warnings(output string) (found []judge.Warning) {
	pattern := regexp.MustCompile(`(?m)^` + w.namePattern() + `:(\d+):\d+: warning: (.*) \[-W([\w-]+)\]`)
	for _, match := range pattern.FindAllStringSubmatch(output, -1) {
		warning := judge.Warning{Line: number(match[1])}
		message, tag := match[2], match[3]
		name := find(`'([^']+)'`, message)
		switch {
		case tag == "uninitialized" && name != "":
			warning.Kind, warning.Name = judge.Uninitialised, name
		case tag == "sequence-point" || tag == "unsequenced":
			warning.Kind, warning.Name = judge.Unsequenced, name
		case tag == "return-type" && strings.Contains(message, "non-void"): // and not main() without a type
			warning.Kind = judge.MissingReturn
		case tag == "infinite-recursion":
			warning.Kind = judge.EndlessRecursion
		case tag == "empty-body" && hasEmptyBody(w.line(warning.Line)):
			warning.Kind = judge.EmptyBody
		}
		if warning.Kind != "" && !slices.Contains(found, warning) {
			found = append(found, warning)
		}
	}
	slices.SortStableFunc(found, func(a, b judge.Warning) int { return a.Line - b.Line })
	return found
}

// hasEmptyBody tells "if (x);" from "if (x) debug(x);" with a macro that is empty at a judge.
func hasEmptyBody(line string) bool {
	for _, end := range regexp.MustCompile(`\)\s*;`).FindAllStringIndex(line, -1) {
		if matches(`\b(if|for|while)\s*$`, line[:max(opening(line, end[0]), 0)]) {
			return true
		}
	}
	return matches(`\belse\s*;`, line)
}
