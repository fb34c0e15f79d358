package oracle

import (
	"bytes"
	"iter"
	"math"
	"regexp"
	"strconv"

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
	// After its last word, a text gives an empty span at its end.
	nextOfAnswer := func() judge.Span {
		start, end, isLeft := nextExpected()
		if isLeft {
			return judge.Span{Start: start, End: end}
		}
		return judge.Span{Start: len(answer), End: len(answer)}
	}
	number := 1
	for start, end := range ints.Words(output) {
		expected := nextOfAnswer()
		if !c.isSame(output[start:end], answer[expected.Start:expected.End]) {
			return &judge.Difference{Number: number, Output: judge.Span{Start: start, End: end}, Answer: expected}
		}
		number++
	}
	missing := nextOfAnswer()
	if missing.Start == missing.End {
		return nil
	}
	return &judge.Difference{Number: number, Output: judge.Span{Start: len(output), End: len(output)}, Answer: missing}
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
