package search

import (
	"bytes"
	"iter"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
)

func firstDifference(output, answer []byte) *judge.Difference {
	nextExpected, stop := iter.Pull2(ints.Words(answer))
	defer stop()
	d := &judge.Difference{}
	advance := func() {
		d.Number++
		start, end, isLeft := nextExpected()
		d.Answer = judge.Span{start, end}
		if !isLeft {
			d.Answer = judge.Span{len(answer), len(answer)}
		}
	}
	for start, end := range ints.Words(output) {
		advance()
		d.Output = judge.Span{start, end}
		if !bytes.Equal(output[start:end], answer[d.Answer.Start:d.Answer.End]) {
			return d
		}
	}
	advance()
	d.Output = judge.Span{len(output), len(output)}
	return d
}
