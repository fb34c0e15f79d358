package mutant

import "strings"

// LineStart returns where the line begins that has a byte.
func LineStart(code string, offset int) int { return strings.LastIndexByte(code[:offset], '\n') + 1 }

// LineEnd returns where that line's text ends.
func LineEnd(code string, offset int) int {
	if length := strings.IndexByte(code[offset:], '\n'); length >= 0 {
		return offset + length
	}
	return len(code)
}

// Indentation returns the spaces and tabs with which that line begins.
func Indentation(code string, offset int) string {
	line := code[LineStart(code, offset):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}
