package oracle

import (
	"bytes"
	"slices"
	"sync"

	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// reference gets its answers from the problem's brute force or accepted solution.
type reference struct {
	Stored
	trust        trust
	spare        *spareChecker
	hasUnread    bool // the statement forbids some inputs that the format allows
	floats       func() floats
	smallAnswers func() [][]byte
}

func newReference(p *problem.Problem) *reference {
	r := &reference{Stored: NewStored(p), spare: newSpareChecker(p), hasUnread: len(p.Unread()) > 0}
	r.floats = sync.OnceValue(func() floats { return floatsOf(p.Reference) })
	r.smallAnswers = sync.OnceValue(r.answerSmallInputs)
	r.referenceNotation = sync.OnceValue(func() notation {
		all := notation{}
		for _, answer := range r.smallAnswers() {
			all.add(answer)
		}
		return all
	})
	return r
}

// Expect holds the reference to a fixed test's own answer, which is then the one that counts.
func (r *reference) Expect(in *problem.Input, effort Effort) (Expectation, error) {
	expected, err := r.solveIfTrusted(in, effort)
	switch {
	case r.hasUnread && expected.Run.Verdict == judge.Crash && in.Source != judge.Fixed && err != nil:
		// An accepted solution may well crash on a forbidden input.
		return Expectation{Outcome: Refused, Run: expected.Run}, nil
	case err != nil:
		return expected, err
	case expected.Outcome == Refused && in.Source == judge.Fixed:
		err = &judge.Breakage{Kind: judge.ReferenceRefusesTest, Test: in.Test, Input: in.Text, Run: expected.Run}
		return expected, err
	case in.Answer == nil:
		return expected, nil
	case expected.Outcome == Known:
		err = r.holdToTest(in, expected.Run)
		expected.isAgreed = err == nil
	}
	expected.Outcome, expected.Answer = Known, in.Answer
	return expected, err
}

// Check adds what the reference's text and its own output tell.
func (r *reference) Check(in *problem.Input, expected Expectation, output []byte, effort Effort) (Ruling, error) {
	ruling, err := r.Stored.Check(in, expected, output, effort)
	switch {
	case err != nil:
	case ruling.Verdict == judge.Passed && r.spare != nil:
		ruling.Doubt, err = r.spare.doubtOfDenial(in, output, expected.Answer)
	case ruling.Verdict == judge.WrongAnswer && in.Answer == nil && r.mayBeInexact(output, expected.Answer):
		ruling.Verdict, ruling.Doubt = judge.Passed, judge.Doubt{Kind: judge.ReferenceInexact, Verdict: ruling.Verdict}
	case ruling.Verdict == judge.WrongAnswer && in.Answer == nil:
		d := dispute{reference: r, input: in.Text, output: output, answer: expected.Answer, effort: effort}
		return d.settle(ruling)
	case ruling.Doubt.Kind == judge.Precision && in.Answer != nil && expected.isAgreed:
		// A sample's 0.5 may be exact, and then 0.54 is wrong.
		byReference := r.compare(output, expected.Run.Output, false)
		if byReference.Verdict == judge.WrongAnswer {
			ruling.Verdict, ruling.Doubt = judge.WrongAnswer, judge.Doubt{}
		}
	}
	return ruling, err
}

// mayBeInexact reports whether an output may be within the tolerance of the true answer. An accepted solution may
// itself be off by the tolerance, and a brute force may print too few digits.
func (r *reference) mayBeInexact(output, answer []byte) bool {
	p, reals := r.Problem, r.realsOf(answer, false)
	near := comparison{compare: p.Compare, ignoreCase: p.IgnoreCase != sheet.No}
	near.isNear = func(found, expected word) bool {
		x, y, areNumbers := numbers(found, expected)
		isReal := areNumbers && (!found.isInteger() || !expected.isInteger())
		return r.isWithinTolerance(found, expected) ||
			isReal && (isWithin(2*p.Tolerance, x, y) || reals.roundsTo(x, y, expected))
	}
	return p.Tolerance > 0 && p.Checker.Run == nil && near.firstDifference(output, answer) == nil
}

func (r *reference) holdToTest(in *problem.Input, run judge.Result) error {
	isSame := comparison{compare: sheet.Lines}.firstDifference(run.Output, in.Answer) == nil
	if isSame {
		return nil
	}
	err := r.mustAccept(in, judge.Breakage{Kind: judge.ReferenceFailsTest, Test: in.Test, Run: run, Answer: in.Answer})
	if err == nil || r.Problem.Checker.Run != nil {
		return err
	}
	// It may be the reference that prints too few digits.
	reversed := r.compare(in.Answer, run.Output, false)
	if reversed.Doubt.Kind == judge.Precision {
		return nil
	}
	return err
}

func (r *reference) solveIfTrusted(in *problem.Input, effort Effort) (Expectation, error) {
	if r.trust.excludes(in) {
		return Expectation{Outcome: TooHard, Run: judge.Result{Verdict: judge.TimeOut}}, nil
	}
	return r.solve(in.Text, effort)
}

func (r *reference) solve(input []byte, effort Effort) (Expectation, error) {
	run, err := r.Problem.Reference.Run(judge.Call{
		Input: input, Mode: judge.Timed, Context: effort.Context, Time: effort.Time, MayBeWarm: effort.MayBeWarm,
	})
	overLimit := []judge.Verdict{judge.TimeOut, judge.TooBusy, judge.MemoryLimit, judge.OutputLimit}
	switch {
	case err != nil:
		return Expectation{}, err
	case run.Verdict == "" && !run.TriedFiles:
		return Expectation{Outcome: Known, Answer: run.Output, Run: run}, nil
	case run.FailedAssertion:
		return Expectation{Outcome: Refused, Run: run}, nil
	case run.IsStackOverflow() || slices.Contains(overLimit, run.Verdict):
		return Expectation{Outcome: TooHard, Run: run}, nil
	case run.TriedFiles:
		run.Verdict = judge.UsesFiles
	}
	return Expectation{Run: run}, &judge.Breakage{Kind: judge.ReferenceBroke, Input: input, Run: run}
}

// Confirm looks for a reference that prints nothing, gives two answers, or has a fault of its own.
func (r *reference) Confirm(in *problem.Input, expected Expectation) error {
	if err := r.Stored.Confirm(in, expected); err != nil || in.Answer != nil {
		return err
	}
	if isBlank(expected.Answer) && r.isAlwaysSilent() {
		return &judge.Breakage{Kind: judge.ReferenceSilent, Input: in.Text}
	}
	const repeats = 2
	for range repeats {
		again, err := r.solve(in.Text, Effort{Time: r.Problem.HelperTimeLimit()})
		if again.Outcome == Known {
			unsteady := judge.Breakage{Kind: judge.ReferenceUnsteady, Run: again.Run, Answer: expected.Answer}
			err = r.mustAccept(in, unsteady)
		}
		if err != nil {
			return err
		}
	}
	return r.runChecked(in.Text)
}

// runChecked looks for a fault: a brute force overflows as easily as a solution does.
func (r *reference) runChecked(input []byte) error {
	program := r.Problem.Reference
	if program.Language == nil || !program.Language.HasChecks() {
		return nil
	}
	run, err := program.Run(judge.Call{Input: input, Mode: judge.Checked, Time: r.Problem.HelperTimeLimit()})
	if run.Verdict == "" && run.WordSizeLine > 0 {
		run.Verdict, run.Limit, run.Line = judge.RuntimeLimit, judge.WordSize, run.WordSizeLine
	}
	if run.Fault != nil && run.Fault.MayBeMeant { // then nobody can tell whose output is wrong
		run.Verdict = judge.Faulty
	}
	if err == nil && (run.Verdict == judge.Faulty || run.Limit == judge.WordSize) {
		err = &judge.Breakage{Kind: judge.ReferenceBroke, Input: input, Run: run}
	}
	return err
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

// isAlwaysSilent tells a reference whose function is never called from one whose answer may be empty.
func (r *reference) isAlwaysSilent() bool {
	p := r.Problem
	if slices.ContainsFunc(p.Tests, func(test problem.Test) bool { return !isBlank(test.Answer) }) {
		return false // it has been held to that
	}
	return !slices.ContainsFunc(r.smallAnswers(), func(answer []byte) bool { return !isBlank(answer) })
}

// answerSmallInputs keeps to small numbers once the reference has been too slow, and gives up if that doesn't help.
func (r *reference) answerSmallInputs() (answers [][]byte) {
	const tries, shortest, lengths, mostMisses, smallNumber = 30, 2, 7, 4, 8
	p, misses := r.Problem, 0
	shapes := p.Shapes()
	for seed := uint32(0); seed < tries && misses < mostMisses && len(shapes) > 0; seed++ {
		length := shortest + int(seed)%lengths
		in, err := shapes[int(seed)%len(shapes)].Make(length, seed)
		if misses > 0 && p.Format != nil {
			size := generate.FullSize
			size.Length, size.Largest, size.Reach = length, smallNumber, generate.Anywhere
			small, smallErr := generate.New(p.Format, uint64(seed), generate.Hints{}).Random(size)
			if smallErr == nil {
				in, err = p.InputOf(small), nil
			}
		}
		if err != nil {
			continue
		}
		expected, _ := r.solve(in.Text, Effort{Time: p.Time / 4, MayBeWarm: true}) // a runner's error will come again
		if expected.Outcome == Known {
			answers = append(answers, expected.Answer)
		}
		if expected.IsSlow() {
			misses++
		}
	}
	return answers
}
