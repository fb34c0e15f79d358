// Package problem is a user's own problem: its format, its tests, and the programs that answer,
// check and generate. It knows those only as functions, so it doesn't care where they run.
package problem

import (
	"errors"
	"strconv"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// Own is a problem. Its methods give a *judge.Breakage as the error when one of its parts is at fault.
type Own struct {
	Format      *format.Format // nil only if there is a Generator
	Tests       []Test
	Comparison  Comparison // if there is no Checker
	TimeLimit   time.Duration
	MemoryLimit int64

	Reference          judge.Runner
	ReferenceSource    []byte
	CheckedReference   judge.Runner // nil if its language has no checks
	Checker, Generator judge.Runner // nil if it has none

	cliffs cliffs
}

// Test is a fixed test.
type Test struct {
	Name          string
	Input, Answer []byte // Answer is nil if none is given
}

// SetLimits takes the problem's settings.
func (o *Own) SetLimits(l sheet.Limits) {
	o.TimeLimit, o.MemoryLimit, o.Comparison = l.Time, l.Memory, Comparison{Tolerance: l.Tolerance, IgnoreCase: l.IgnoreCase}
}

// Patience is how long the problem's programs get when their result is needed.
func (o *Own) Patience() time.Duration { return max(5*o.TimeLimit, 10*time.Second) }

// Outcome is what the reference made of an input.
type Outcome int

// The outcomes.
const (
	Answered Outcome = iota
	Refused          // it failed an assertion
	TooHard          // it ran out of time, memory or stack
)

// Solve runs the reference.
func (o *Own) Solve(call judge.Call) (judge.Result, Outcome, error) {
	r, err := o.Reference(call)
	isStackFull := r.Limit == judge.Recursion || r.Fault != nil && r.Fault.Kind == judge.StackOverflow
	switch {
	case err != nil || r.Verdict == "" && !r.TriedFiles:
		return r, Answered, err
	case r.FailedAssertion:
		return r, Refused, nil
	case isStackFull || r.Verdict == judge.TimeOut || r.Verdict == judge.TooBusy || r.Verdict == judge.MemoryLimit || r.Verdict == judge.OutputLimit:
		return r, TooHard, nil
	case r.TriedFiles:
		r.Verdict = judge.UsesFiles
	}
	return r, Answered, &judge.Breakage{Kind: judge.ReferenceBroke, Input: call.Input, Run: r}
}

// Ruling is a decision on an output.
type Ruling struct {
	Verdict    judge.Verdict
	Comment    string            // the checker's
	Difference *judge.Difference // without a checker
}

// Check decides whether an output is a right answer.
func (o *Own) Check(input, output, answer []byte, mayBeWarm bool) (Ruling, error) {
	if o.Checker == nil {
		if d := o.Comparison.FirstDifference(output, answer); d != nil {
			return Ruling{Verdict: judge.WrongAnswer, Difference: d}, nil
		}
		return Ruling{Verdict: judge.Passed}, nil
	}
	r, err := o.Checker(judge.Call{
		Time: o.Patience(), MayBeWarm: mayBeWarm, Args: []string{"input", "output", "answer"},
		Files: map[string][]byte{"input": input, "output": output, "answer": answer},
	})
	// Python also exits with 1 on an uncaught exception, and Go with 2 on a panic.
	hasDecided := r.Verdict == "" || r.Verdict == judge.Crash && r.ExitStatus != 0 && !r.HasTrace && !r.FailedAssertion
	verdict, isKnown := map[int]judge.Verdict{0: judge.Passed, 1: judge.WrongAnswer, 2: judge.WrongFormat}[r.ExitStatus]
	if err == nil && (!hasDecided || !isKnown) {
		err = &judge.Breakage{Kind: judge.CheckerBroke, Input: input, Run: r, Answer: output}
	}
	return Ruling{Verdict: verdict, Comment: commentOf(r)}, err
}

// CheckOutput is Check for an output that the user has given. It returns nil with an error.
func (o *Own) CheckOutput(input, output, answer []byte) (*judge.Failure, error) {
	ruling, err := o.Check(input, output, answer, false)
	if err != nil {
		return nil, err
	}
	return &judge.Failure{Result: judge.Result{Verdict: ruling.Verdict, Output: output}, Answer: answer, Comment: ruling.Comment, Difference: ruling.Difference}, nil
}

// Generate runs the generator. The input that it returns is nil if there is no format.
func (o *Own) Generate(seed uint32) (text []byte, in *format.Input, err error) {
	argument := strconv.FormatUint(uint64(seed), 10)
	r, err := o.Generator(judge.Call{Time: o.Patience(), MayBeWarm: true, Args: []string{argument}})
	if err != nil {
		return nil, nil, err
	}
	if r.Verdict != "" || len(r.Output) == 0 {
		return nil, nil, &judge.Breakage{Kind: judge.GeneratorBroke, Test: argument, Run: r}
	}
	return o.read(r.Output, judge.GeneratorInvalid, argument)
}

// ReadTest returns a fixed test's input as a program gets it. in is nil if there is no format.
func (o *Own) ReadTest(test Test) (text []byte, in *format.Input, err error) {
	return o.read(test.Input, judge.InvalidTest, test.Name)
}

func (o *Own) read(data []byte, kind judge.BreakageKind, name string) (text []byte, in *format.Input, err error) {
	if o.Format == nil {
		return ints.Decode(data), nil, nil
	}
	in, err = o.Format.Read(data)
	if mistake, isInvalid := errors.AsType[*format.Mistake](err); isInvalid {
		return nil, nil, &judge.Breakage{Kind: kind, Test: name, Input: ints.Decode(data), Reason: mistake.Phrase()}
	}
	return in.Text, in, nil
}

// SolveTest is Solve for a fixed test. The reference is held to the test's own answer, which is then the one that counts.
func (o *Own) SolveTest(test Test, call judge.Call) (judge.Result, Outcome, error) {
	call.Input = test.Input
	result, outcome, err := o.Solve(call)
	if err == nil && outcome == Refused {
		err = &judge.Breakage{Kind: judge.ReferenceRefusesTest, Test: test.Name, Input: test.Input, Run: result}
	}
	if err != nil || test.Answer == nil {
		return result, outcome, err
	}
	if outcome == Answered {
		err = o.ExpectAccepted(test, result, judge.ReferenceFailsTest)
	}
	result.Output = test.Answer
	return result, Answered, err
}

// ExpectAccepted returns a breakage of that kind unless the run's output passes the test.
func (o *Own) ExpectAccepted(test Test, run judge.Result, kind judge.BreakageKind) error {
	ruling, err := o.Check(test.Input, run.Output, test.Answer, false)
	if err != nil || ruling.Verdict == judge.Passed {
		return err
	}
	run.Verdict, run.Detail = ruling.Verdict, ruling.Comment
	return &judge.Breakage{Kind: kind, Test: test.Name, Input: test.Input, Run: run, Answer: test.Answer}
}
