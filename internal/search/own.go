package search

import (
	"bytes"
	"strconv"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

type own struct{ *problem.Own }

// Own returns the task of a user's own problem.
func Own(p *problem.Own) *Task {
	o := own{p}
	task := &Task{parts: o, format: p.Format, source: p.ReferenceSource, timeLimit: p.TimeLimit, memoryLimit: p.MemoryLimit, patience: p.Patience(), hasGenerator: p.Generator != nil}
	for _, test := range p.Tests {
		task.tests = append(task.tests, fixedTest{name: test.Name, load: func() (*input, error) {
			in, err := o.newInput(p.ReadTest(test))
			if err == nil {
				in.answer = test.Answer
			}
			return in, err
		}})
	}
	return task
}

func (o own) newInput(text []byte, parsed *format.Input, err error) (*input, error) {
	switch {
	case err != nil:
		return nil, err
	case parsed != nil:
		return o.inputOf(parsed), nil
	default:
		values := len(bytes.Fields(text))
		return &input{text: text, values: values, size: max(values, len(text)/10)}, nil
	}
}

// inputOf never calls an input tiny: here a recursion may rightly go deep on small numbers, as over all subsets.
func (own) inputOf(parsed *format.Input) *input {
	return &input{text: parsed.Text, values: parsed.Values, size: parsed.Size, parsed: parsed}
}

func (o own) generate(seed uint32, _ int) (*input, error) {
	in, err := o.newInput(o.Generate(seed))
	if err == nil {
		in.source, in.test = judge.Generated, strconv.FormatUint(uint64(seed), 10)
	}
	return in, err
}

func (o own) solve(in *input, call judge.Call) (s *referenceRun, err error) {
	s = &referenceRun{}
	switch call.Input = in.text; {
	case o.IsPastCliff(in.parsed):
		if s.Verdict, s.Output = judge.TimeOut, in.answer; in.answer == nil {
			s.outcome = problem.TooHard
		}
	case in.source == judge.Fixed:
		s.Result, s.outcome, err = o.SolveTest(problem.Test{Name: in.test, Input: in.text, Answer: in.answer}, call)
	default:
		s.Result, s.outcome, err = o.Solve(call)
	}
	return s, err
}

func (o own) findCliff(in *input, took time.Duration) bool { return o.FindCliff(in.parsed, took) }

func (o own) check(t *trial) error {
	ruling, err := o.Check(t.Input, t.Output, t.Answer, t.pace.mayBeWarm)
	t.Verdict, t.Comment, t.Difference = ruling.Verdict, ruling.Comment, ruling.Difference
	return err
}

func (o own) vouch(t *trial) error {
	if t.in.answer != nil {
		return o.ExpectAccepted(problem.Test{Input: t.Input, Answer: t.Answer}, judge.Result{Output: t.Answer}, judge.CheckerRefusesAnswer)
	}
	return o.Vouch(t.Input, t.Answer)
}
