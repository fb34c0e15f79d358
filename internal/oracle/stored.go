package oracle

import (
	"bytes"
	"errors"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// Stored is the oracle that knows only the answers that come with inputs. It compares an output
// with those, or has the problem's checker do that. The other oracles build on it.
type Stored struct {
	Problem *problem.Problem

	checker                            *checker
	samplesNotation, referenceNotation func() notation
}

// NewStored returns that oracle for a problem.
func NewStored(p *problem.Problem) Stored {
	ofSamples := sync.OnceValue(func() notation {
		all := notation{}
		for _, test := range samplesOf(p) {
			all.add(test.Answer)
		}
		return all
	})
	none := func() notation { return notation{} }
	return Stored{Problem: p, checker: &checker{problem: p}, samplesNotation: ofSamples, referenceNotation: none}
}

// Expect implements Oracle.
func (Stored) Expect(in *problem.Input, _ Effort) (Expectation, error) {
	if in.Answer == nil {
		return Expectation{}, nil
	}
	return Expectation{Outcome: Known, Answer: in.Answer}, nil
}

// Run implements Oracle.
func (Stored) Run(program judge.Runner, call judge.Call) (judge.Result, error) { return program(call) }

// Check implements Oracle.
func (s Stored) Check(in *problem.Input, expected Expectation, output []byte, effort Effort) (Ruling, error) {
	if s.Problem.Checker.Run != nil {
		return s.checker.check(in.Text, output, expected.Answer, effort)
	}
	return s.compare(output, expected.Answer, in.Answer != nil), nil
}

// CheckUnanswered implements Oracle.
func (Stored) CheckUnanswered(*problem.Input, []byte, Effort) (Ruling, error) {
	return Ruling{Verdict: judge.Passed}, nil
}

// compare is lenient where a setting is unset, and says in the doubt what a strict judge would mind.
func (s Stored) compare(output, answer []byte, isStored bool) Ruling {
	p, reals := s.Problem, s.realsOf(answer, isStored)
	strict := comparison{compare: p.Compare, ignoreCase: p.IgnoreCase == sheet.Yes, isNear: reals.isSurelyNear}
	lenient := comparison{compare: p.Compare, ignoreCase: p.IgnoreCase != sheet.No, isNear: reals.mayBeNear}
	if p.HasTolerance {
		strict.isNear, lenient.isNear = s.isWithinTolerance, s.isWithinTolerance
	}
	difference := strict.firstDifference(output, answer)
	if difference == nil {
		return Ruling{Verdict: judge.Passed}
	}
	if sure := lenient.firstDifference(output, answer); sure != nil {
		if p.SeveralAnswers == sheet.Yes {
			return amongSeveral(sure, output, answer)
		}
		sure.Hint = s.hint(lenient, sure, output, answer)
		return Ruling{Verdict: judge.WrongAnswer, Difference: sure}
	}
	doubt := judge.Doubt{Kind: judge.LetterCase, Verdict: judge.WrongAnswer}
	strict.ignoreCase = lenient.ignoreCase
	if beyondCase := strict.firstDifference(output, answer); beyondCase != nil {
		difference, doubt.Kind, doubt.Digits = beyondCase, judge.Precision, reals.digits
	}
	return Ruling{Verdict: judge.Passed, Difference: difference, Doubt: doubt}
}

func (s Stored) isWithinTolerance(found, expected word) bool {
	x, y, areNumbers := numbers(found, expected)
	return s.Problem.Tolerance > 0 && areNumbers && isWithin(s.Problem.Tolerance, x, y)
}

// hint names what the problem lacks, if that might accept a wrong output.
func (s Stored) hint(c comparison, d *judge.Difference, output, answer []byte) judge.Hint {
	const nearly, mostBytesToSort = 1e-2, 20_000
	found := word{text: output[d.Output.Start:d.Output.End]}
	expected := word{text: answer[d.Answer.Start:d.Answer.End]}
	x, y, areNumbers := numbers(found, expected)
	isNearly := areNumbers && digitsOf(expected).isReal && isWithin(nearly, x, y)
	c.compare = sheet.AnyOrder
	switch {
	case s.Problem.Compare == "" && len(output)+len(answer) <= mostBytesToSort &&
		c.firstDifference(output, answer) == nil:
		return judge.MayNeedAnyOrder
	case isNearly && !s.Problem.HasTolerance:
		return judge.MayNeedTolerance
	case areNumbers && !isNearly && len(bytes.Fields(answer)) > 1 && s.Problem.SeveralAnswers == "":
		return judge.MayNeedChecker
	default:
		return ""
	}
}

// Confirm implements Oracle.
func (s Stored) Confirm(in *problem.Input, expected Expectation) error {
	run := judge.Result{Output: expected.Answer}
	return s.mustAccept(in, judge.Breakage{Kind: judge.CheckerRefusesAnswer, Run: run, Answer: expected.Answer})
}

// Retract implements Oracle.
func (Stored) Retract(*problem.Input, Expectation, error) bool { return false }

// mustAccept returns the breakage unless the output of its run passes against its answer.
func (s Stored) mustAccept(in *problem.Input, breakage judge.Breakage) error {
	ruling, err := s.Check(in, Expectation{Answer: breakage.Answer}, breakage.Run.Output, Effort{})
	if broken, isBroken := errors.AsType[*judge.Breakage](err); isBroken && broken.Kind == judge.CheckerAcceptsRubbish {
		return nil // that voids only a solution's pass
	}
	if err != nil || ruling.Verdict == judge.Passed {
		return err
	}
	breakage.Input, breakage.Run.Verdict = in.Text, ruling.Verdict
	breakage.Comment, breakage.Difference = ruling.Comment, ruling.Difference
	return &breakage
}
