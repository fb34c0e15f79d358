package source

import (
	"slices"
	"strings"
)

// LooksLikeCpp reports whether the code has a line that no Python program would.
func LooksLikeCpp(code string) bool {
	// Python's long strings may keep an earlier solution.
	if strings.Contains(code, `"""`) || strings.Contains(code, "'''") {
		return false
	}
	return hasLine(code, "#include <", "#include<", `#include "`, "using namespace ", "int main(", "signed main(")
}

// LooksLikePython reports whether the code has Python's marks, and none of C++'s.
func LooksLikePython(code string) bool {
	isMarked := hasLine(code, "def ", "import ", "from ", "print(") || strings.Contains(code, "input()") || strings.Contains(code, "open(0)")
	return isMarked && !LooksLikeCpp(code) && !strings.Contains(code, ";\n}")
}

func hasLine(code string, starts ...string) bool {
	for line := range strings.Lines(code) {
		line = strings.TrimSpace(line)
		if slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(line, start) }) {
			return true
		}
	}
	return false
}
