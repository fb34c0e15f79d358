package language

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/judge"
)

// WarningFlags ask GCC and Clang for the warnings that mean a bug.
var WarningFlags = []string{
	"-Wuninitialized", "-Wreturn-type", "-Wsequence-point", "-Wempty-body", "-Winfinite-recursion",
}

// Warnings picks those warnings out of what the compiler said of a source with this name.
func Warnings(output, sourceName string) (found []judge.Warning) {
	for line := range strings.Lines(output) {
		// solution.cpp:3:9: warning: 'sum' is used uninitialized [-Wuninitialized]
		place, said, _ := strings.Cut(strings.TrimSpace(line), ": warning: ")
		place, isInSource := strings.CutPrefix(place, sourceName+":")
		message, tag, _ := strings.Cut(said, " [-W")
		warning := warningFor(strings.TrimSuffix(tag, "]"), message)
		number, _, _ := strings.Cut(place, ":")
		warning.Line, _ = strconv.Atoi(number)
		if isInSource && warning.Kind != "" && !slices.Contains(found, warning) {
			found = append(found, warning)
		}
	}
	return found
}

func warningFor(tag, message string) judge.Warning {
	_, name, _ := strings.Cut(message, "'")
	name, _, _ = strings.Cut(name, "'")
	switch {
	case tag == "uninitialized" && name != "":
		return judge.Warning{Kind: judge.Uninitialised, Name: name}
	case tag == "sequence-point" || tag == "unsequenced":
		return judge.Warning{Kind: judge.Unsequenced, Name: name}
	case tag == "return-type" && strings.Contains(message, "non-void"): // and not main() without a type
		return judge.Warning{Kind: judge.MissingReturn}
	case tag == "infinite-recursion":
		return judge.Warning{Kind: judge.EndlessRecursion}
	case tag == "empty-body":
		return judge.Warning{Kind: judge.EmptyBody}
	default:
		return judge.Warning{}
	}
}
