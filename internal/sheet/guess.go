package sheet

import (
	"strings"

	"upsolve/solver"
)

// GuessMark starts the comments of a guessed format.
var GuessMark = solver.Phrase{EN: "# A guess: ", RU: "# Угадано: "}

// HasGuess reports whether a format still has such a comment, which the user is asked to delete once it is checked.
func HasGuess(format string) bool {
	return strings.Contains(format, GuessMark.EN) || strings.Contains(format, GuessMark.RU)
}

// WithoutGuess deletes those comments, and the lines that they go on in.
func WithoutGuess(format string) string {
	var kept strings.Builder
	isInGuess := false
	for line := range strings.Lines(format) {
		code, _, _ := strings.Cut(line, "#")
		isComment := code != line && strings.TrimSpace(code) == ""
		isInGuess = isComment && (isInGuess || HasGuess(line))
		switch {
		case isInGuess:
		case HasGuess(line):
			kept.WriteString(line[:max(strings.Index(line, GuessMark.EN), strings.Index(line, GuessMark.RU))] + "\n")
		default:
			kept.WriteString(line)
		}
	}
	return kept.String()
}
