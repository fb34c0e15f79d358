package oracle

import (
	"strings"
	"sync"

	"upsolve/internal/judge"
)

// laxness returns a breakage if the interactor would have accepted rubbish just as well. Silence matters only to a
// solution that has ended while the interactor was still reading.
func (o *interactive) laxness(input []byte, hasMetEnd bool) error {
	const lines = 1000
	all := []string{strings.Repeat(junk, lines), strings.Repeat(lowNumber+"\n", lines)}
	if hasMetEnd {
		all = append(all, "")
	}
	for _, rubbish := range all {
		trial, _ := o.trials.LoadOrStore(rubbish, sync.OnceValue(func() error { return o.tryOn(input, rubbish) }))
		if err := trial.(func() error)(); err != nil {
			return err
		}
	}
	return nil
}

// tryOn takes several inputs, since on one there may be nothing for a solution to say.
func (o *interactive) tryOn(input []byte, rubbish string) error {
	const others, length = 4, 5
	inputs, shapes := [][]byte{input}, o.Problem.Shapes()
	for seed := 0; seed < others && len(shapes) > 0; seed++ {
		in, err := shapes[seed%len(shapes)].Make(length, uint32(seed))
		if err == nil {
			inputs = append(inputs, in.Text)
		}
	}
	for _, input := range inputs {
		run, err := o.runAlone(input, []byte(rubbish))
		if err != nil || o.replyOf(run).Verdict != judge.Passed {
			return err
		}
	}
	line, _, _ := strings.Cut(rubbish, "\n")
	return &judge.Breakage{Kind: judge.InteractorAcceptsRubbish, Input: input, Comment: line}
}

// runAlone has the interactor read a text in place of a solution. It doesn't wait long, in case of a loop.
func (o *interactive) runAlone(input, text []byte) (judge.Result, error) {
	call := judge.InteractorCall(input)
	call.Input, call.Time, call.MayBeWarm = text, o.Problem.InteractorTimeLimit()/4, true
	return o.Problem.Interactor.Run(call)
}
