package toolchain

import (
	"regexp"
	"strings"
)

// opening returns the offset of the bracket that the one at end closes, or -1.
func opening(line string, end int) int {
	depth := 0
	for i := end; i >= 0; i-- {
		switch line[i] {
		case ')', ']':
			depth++
		case '(', '[':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}

// subscriptedAt returns what is subscripted at a column of a line, such as "cnt" or "g[u]", or
// nothing. GCC points at the closing bracket.
func subscriptedAt(line string, column int) string {
	if column < 1 || column > len(line) || line[column-1] != ']' {
		return ""
	}
	return expressionBefore(line, opening(line, column-1))
}

// onlySubscripted returns what a line subscripts, if that is one thing.
func onlySubscripted(line string) (name string) {
	for _, bracket := range regexp.MustCompile(`\[`).FindAllStringIndex(line, -1) {
		next := expressionBefore(line, bracket[0])
		if name != "" && next != name {
			return ""
		}
		name = next
	}
	return name
}

// expressionBefore returns the name, with its members and subscripts, that ends at an offset.
func expressionBefore(line string, end int) string {
	line = strings.TrimRight(line[:max(end, 0)], " \t")
	start := len(line)
	for start > 0 {
		step := len(find(`((?:[\pL\w]+|\.|->|::))$`, line[:start]))
		if line[start-1] == ']' {
			step = start - opening(line, start-1)
		}
		if step == 0 || step > start {
			break
		}
		start -= step
	}
	if !matches(`^[\pL_]`, line[start:]) {
		return ""
	}
	return line[start:]
}
