package source

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/ints"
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

// UnreadableLine returns the first line of a file, from 1, that isn't UTF-8, or UTF-16 with a
// byte-order mark; or 0 if there is none.
func UnreadableLine(file []byte) int {
	if utf8.Valid(file) {
		return 0
	}
	text := ints.Decode(file)
	offset := bytes.IndexRune(text, utf8.RuneError)
	if offset < 0 {
		return 0
	}
	line, _ := ints.Locate(text, offset)
	return line
}
