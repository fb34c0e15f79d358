package diagnose

import (
	"strings"

	"upsolve/internal/pattern"
)

// subscript is a pair of square brackets on a line, and the array before it: "g[u]" for the second pair of "g[u][v]".
type subscript struct {
	array       string // with its members and subscripts; "" if it has no name, as in "f(x)[0]"
	open, close int    // of the brackets; close is the line's length if that is on another line
}

// subscriptsIn returns those of a line from left to right, and those within others too.
func subscriptsIn(line string) (found []subscript) {
	const commentOrLiteral = `//.*|/\*.*?\*/|"(?:\\.|[^"\\])*"|\B'(?:\\.|[^'\\])*'`
	code := pattern.Compiled(commentOrLiteral).ReplaceAllStringFunc(line, func(text string) string {
		return strings.Repeat(" ", len(text))
	})
	var unclosed []int // indexes in found
	for at, char := range code {
		switch last := len(unclosed) - 1; {
		case char == '[':
			before := strings.TrimRight(code[:at], " \t")
			s, start := subscript{open: at, close: len(line)}, arrayStart(before)
			if pattern.Matches(`^[\pL_]`, before[start:]) {
				s.array = line[start:len(before)]
			}
			found, unclosed = append(found, s), append(unclosed, len(found))
		case char == ']' && last >= 0:
			found[unclosed[last]].close, unclosed = at, unclosed[:last]
		}
	}
	return found
}

// arrayStart returns the offset of the name, with its members and subscripts, that ends the code.
func arrayStart(code string) int {
	start := len(code)
	for start > 0 {
		next := start - len(pattern.Find(`([\pL\w]+|\.|->|::)$`, code[:start]))
		if code[start-1] == ']' {
			next = opening(code, start-1)
		}
		if next < 0 || next == start {
			break
		}
		start = next
	}
	return start
}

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

// arrayForGCC returns the array of a bad index, or "". GCC points at the closing bracket. If it points elsewhere,
// and the fault is surely a subscript's, the array is known if the line has only one.
func arrayForGCC(line string, column int, isSubscript bool) (array string) {
	subscripts := subscriptsIn(line)
	for _, s := range subscripts {
		if s.close == column-1 {
			return s.array
		}
	}
	for _, s := range subscripts {
		if !isSubscript || array != "" && s.array != array {
			return ""
		}
		array = s.array
	}
	return array
}

// arrayForClang returns the array of a bad index, or "", and how many subscripts it has in a row. Clang points at
// the array's name, or else at the operator beside the element.
func arrayForClang(line string, column int) (array string, dimensions int) {
	subscripts, at := subscriptsIn(line), min(max(column-1, 0), len(line))
	for i, s := range subscripts {
		before := strings.TrimRight(line[:s.open], " \t")
		name := pattern.Find(`([\pL_][\pL\w]*(?:(?:\.|->)[\pL\w]+)*)$`, before)
		start, end, count := len(before)-len(name), s.open, 0
		for _, next := range subscripts[i:] {
			if next.open >= end && strings.TrimSpace(line[end:next.open]) == "" {
				end, count = next.close+1, count+1
			}
		}
		switch {
		case name == "":
		case start <= at && at < len(before):
			return name, count
		case array != "":
		case end <= at && strings.TrimSpace(line[end:at]) == "",
			at < start && pattern.Matches(`^(\+\+|--)\s*$`, line[at:start]):
			array, dimensions = name, count
		}
	}
	return array, dimensions
}
