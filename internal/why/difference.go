package why

import (
	"slices"
	"strings"

	"upsolve/internal/judge"
)

// difference returns the lines from the first that differs to the last. Neither side is empty, so a line that comes or
// goes is shown with its neighbour.
func difference(code, edited string) judge.Repair {
	before, after := strings.Split(code, "\n"), strings.Split(edited, "\n")
	shorter, same, sameAtEnd := min(len(before), len(after)), 0, 0
	for same < shorter && before[same] == after[same] {
		same++
	}
	for same+sameAtEnd < shorter && before[len(before)-1-sameAtEnd] == after[len(after)-1-sameAtEnd] {
		sameAtEnd++
	}
	switch {
	case same+sameAtEnd < shorter:
	case same > 0:
		same--
	default:
		sameAtEnd--
	}
	return judge.Repair{
		Line: same + 1, Code: edited,
		Before: strings.Join(before[same:len(before)-sameAtEnd], "\n"),
		After:  strings.Join(after[same:len(after)-sameAtEnd], "\n"),
	}
}

// Row is a line of a difference.
type Row struct {
	Sign rune // '-' or '+'; 0 for a line that stays
	Line int  // in the code as it was; 0 for one that is added
	Text string
}

// Rows returns the lines that change. Of those that stay, it keeps only their neighbours.
func Rows(r *judge.Repair) (shown []Row) {
	rows := allRows(r)
	for i, row := range rows {
		if slices.ContainsFunc(rows[max(i-1, 0):min(i+2, len(rows))], func(near Row) bool { return near.Sign != 0 }) {
			shown = append(shown, row)
		}
	}
	return shown
}

func allRows(r *judge.Repair) (rows []Row) {
	before, after := strings.Split(r.Before, "\n"), strings.Split(r.After, "\n")
	// common[i][j] is the length of the longest common subsequence of before[i:] and after[j:].
	common := make([][]int, len(before)+1)
	for i := len(before); i >= 0; i-- {
		common[i] = make([]int, len(after)+1)
		for j := len(after) - 1; j >= 0 && i < len(before); j-- {
			common[i][j] = max(common[i+1][j], common[i][j+1])
			if before[i] == after[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(before) || j < len(after); {
		switch {
		case i < len(before) && j < len(after) && before[i] == after[j]:
			rows, i, j = append(rows, Row{0, r.Line + i, before[i]}), i+1, j+1
		case j == len(after) || i < len(before) && common[i+1][j] >= common[i][j+1]:
			rows, i = append(rows, Row{'-', r.Line + i, before[i]}), i+1
		default:
			rows, j = append(rows, Row{'+', 0, after[j]}), j+1
		}
	}
	return rows
}

// movedLines returns where some lines are after a change. It leaves out those that have changed.
func movedLines(r *judge.Repair, numbers []int) (moved []int) {
	places, next, last := map[int]int{}, r.Line, r.Line
	for _, row := range allRows(r) {
		last = max(last, row.Line)
		if row.Sign == 0 {
			places[row.Line] = next
		}
		if row.Sign != '-' {
			next++
		}
	}
	for _, number := range numbers {
		switch {
		case number < r.Line:
			moved = append(moved, number)
		case number > last:
			moved = append(moved, number-last-1+next)
		case places[number] > 0:
			moved = append(moved, places[number])
		}
	}
	return moved
}
