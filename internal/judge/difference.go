package judge

import (
	"bytes"
	"iter"

	"upsolve/internal/ints"
)

// Difference is the first number in which an output parts from the answer.
type Difference struct {
	Number         int // from 1
	Output, Answer Span
}

// Span is the bytes of a number. It is empty, and at the end, in a text that has run out.
type Span struct{ Start, End int }

func firstDifference(output, answer []byte) *Difference {
	nextExpected, stop := iter.Pull2(ints.Words(answer))
	defer stop()
	d := &Difference{}
	advance := func() {
		d.Number++
		start, end, isLeft := nextExpected()
		d.Answer = Span{start, end}
		if !isLeft {
			d.Answer = Span{len(answer), len(answer)}
		}
	}
	for start, end := range ints.Words(output) {
		advance()
		d.Output = Span{start, end}
		if !bytes.Equal(output[start:end], answer[d.Answer.Start:d.Answer.End]) {
			return d
		}
	}
	advance()
	d.Output = Span{len(output), len(output)}
	return d
}
