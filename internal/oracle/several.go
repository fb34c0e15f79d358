package oracle

import (
	"bytes"

	"upsolve/internal/judge"
)

// amongSeveral rules on an output that differs from the answer, where others are right too and there is no checker.
func amongSeveral(difference *judge.Difference, output, answer []byte) Ruling {
	found, expected := bytes.Fields(output), bytes.Fields(answer)
	if denies(found, expected) || denies(expected, found) {
		return Ruling{Verdict: judge.WrongAnswer, Difference: difference}
	}
	doubt := judge.Doubt{Kind: judge.OtherAnswer, Verdict: judge.WrongAnswer, IsOfLength: len(found) != len(expected)}
	return Ruling{Verdict: judge.Passed, Difference: difference, Doubt: doubt}
}

// denies reports whether one text is a bare "no" and the other starts with "yes". No judge accepts both.
func denies(words, others [][]byte) bool {
	return len(words) == 1 && bytes.EqualFold(words[0], []byte("no")) &&
		len(others) > 0 && bytes.EqualFold(others[0], []byte("yes"))
}
