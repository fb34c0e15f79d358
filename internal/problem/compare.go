package problem

import (
	"bytes"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
)

// Comparison compares an output with the answer, word by word.
type Comparison struct {
	Tolerance  float64 // absolute or relative, whichever allows more
	IgnoreCase bool
}

// FirstDifference returns nil if there is none.
func (c Comparison) FirstDifference(output, answer []byte) *judge.Difference {
	if bytes.Equal(output, answer) {
		return nil
	}
	nextExpected, stop := iter.Pull2(ints.Words(answer))
	defer stop()
	d := &judge.Difference{}
	advance := func() (isLeft bool) {
		d.Number++
		start, end, isLeft := nextExpected()
		if d.Answer = (judge.Span{Start: start, End: end}); !isLeft {
			d.Answer = judge.Span{Start: len(answer), End: len(answer)}
		}
		return isLeft
	}
	for start, end := range ints.Words(output) {
		advance()
		if d.Output = (judge.Span{Start: start, End: end}); !c.isSame(output[start:end], answer[d.Answer.Start:d.Answer.End]) {
			return d
		}
	}
	if d.Output = (judge.Span{Start: len(output), End: len(output)}); advance() {
		return d
	}
	return nil
}

// ParseFloat alone would also take "inf", "nan" and hexadecimal.
var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

func (c Comparison) isSame(found, expected []byte) bool {
	if bytes.Equal(found, expected) || c.IgnoreCase && bytes.EqualFold(found, expected) {
		return true
	}
	if c.Tolerance == 0 || !decimal.Match(found) || !decimal.Match(expected) {
		return false
	}
	x, foundErr := strconv.ParseFloat(string(found), 64)
	y, expectedErr := strconv.ParseFloat(string(expected), 64)
	const roundingSlack = 1e-15 // or 0.1 and 0.2 would be further apart than 0.1
	return foundErr == nil && expectedErr == nil && math.Abs(x-y) <= (c.Tolerance+roundingSlack)*max(1, math.Abs(y))
}

// commentOf is what a checker said: testlib writes to standard error, and others often just print.
func commentOf(r judge.Result) string {
	const longest = 500
	comment := strings.TrimSpace(string(r.Errors) + "\n" + string(r.Output))
	for _, verdict := range []string{"wrong answer ", "wrong output format ", "ok "} {
		comment = strings.TrimPrefix(comment, verdict)
	}
	if len(comment) > longest {
		comment = comment[:longest] + "…"
	}
	return strings.ToValidUTF8(comment, "")
}
