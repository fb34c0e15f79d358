package paste

import (
	"strings"

	"upsolve/internal/pattern"
)

// isOverLines reports whether a text's formulas were copied with a line for each token.
// An explanation under an answer then looks much like more of the answer.
func isOverLines(text string) bool {
	return len(text) <= longestProse && pattern.Matches(`\n[\x{200b}≤]\n|\pL \n\w+\n\w+ \pL`, text)
}

// explanationStart returns the line where an explanation begins, if the given line shows that one has, or else -1.
// It is also given the answer's first line, which no explanation can have.
func explanationStart(lines []string, answer, at int) int {
	const (
		wordsBeforeFormula = `^\p{Lu}\p{Ll}*\b.*[\p{Ll},:.] \n$|^\p{Lu}\p{Ll}+ \n$`
		drawnFormula       = `[^\d\s-].*[ .:]\n$|^\pL \n$`
	)
	if at > answer && pattern.Matches(drawnFormula, lines[at]) {
		if start := answer + 1 + spellingStart(lines[answer+1:], at-answer-1); start < at {
			return start
		}
	}
	if pattern.Matches(wordsBeforeFormula, lines[at]) {
		return at
	}
	return -1
}

// spellingStart returns the first of the lines that spell the formula which a line begins to draw.
// Of "4", "4" and "4 is even.", that is the second.
func spellingStart(lines []string, at int) (start int) {
	const longest, token = 60, `^(?:.|\d+)\n$`
	drawn := strings.Join(lines[at:min(len(lines), at+longest)], "")
	atoms := atomsOf(drawn)
	start = at
	for i := at - 1; i >= max(at-longest, 0) && pattern.Matches(token, lines[i]); i-- {
		spelled := atomsOf(strings.Join(lines[i:at], ""))
		n := len(spelled) - 1
		if 0 < n && n < len(atoms) && atoms[n].sum == spelled[n].sum && endsWord(drawn[atoms[n-1].end:]) {
			start = i
		}
	}
	return start
}
