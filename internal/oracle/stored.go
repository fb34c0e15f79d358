package oracle

import (
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// Stored is the oracle that knows only the answers that come with inputs. It compares an output
// with those, or has the problem's checker do that. The other oracles build on it.
type Stored struct{ Problem *problem.Problem }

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
	p := s.Problem
	if p.Checker.Run != nil {
		return s.askChecker(in.Text, output, expected.Answer, effort)
	}
	comparison := Comparison{Tolerance: p.Tolerance, IgnoreCase: p.IgnoreCase == sheet.Yes}
	difference := comparison.FirstDifference(output, expected.Answer)
	if difference == nil {
		return Ruling{Verdict: judge.Passed}, nil
	}
	comparison.IgnoreCase = p.IgnoreCase != sheet.No
	if beyondCase := comparison.FirstDifference(output, expected.Answer); beyondCase != nil {
		return Ruling{Verdict: judge.WrongAnswer, Difference: beyondCase}, nil
	}
	doubt := judge.Doubt{Kind: judge.LetterCase, Verdict: judge.WrongAnswer}
	return Ruling{Verdict: judge.Passed, Difference: difference, Doubt: doubt}, nil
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
	if err != nil || ruling.Verdict == judge.Passed {
		return err
	}
	breakage.Input, breakage.Run.Verdict, breakage.Run.Detail = in.Text, ruling.Verdict, ruling.Comment
	return &breakage
}

// The verdicts by a checker's exit status, as testlib has them.
var checkerVerdicts = map[int]judge.Verdict{0: judge.Passed, 1: judge.WrongAnswer, 2: judge.WrongFormat}

func (s Stored) askChecker(input, output, answer []byte, effort Effort) (Ruling, error) {
	run, err := s.Problem.Checker.Run(judge.Call{
		Context: effort.Context, Time: s.Problem.HelperTimeLimit(), MayBeWarm: effort.MayBeWarm,
		Args:  []string{"input", "output", "answer"},
		Files: map[string][]byte{"input": input, "output": output, "answer": answer},
	})
	// Python also exits with 1 on an uncaught exception, and Go with 2 on a panic.
	hasChosenStatus := run.Verdict == judge.Crash && run.ExitStatus != 0 && !run.HasTrace && !run.FailedAssertion
	verdict, isKnown := checkerVerdicts[run.ExitStatus]
	if err == nil && (!isKnown || run.Verdict != "" && !hasChosenStatus) {
		err = &judge.Breakage{Kind: judge.CheckerBroke, Input: input, Run: run, Answer: output}
	}
	return Ruling{Verdict: verdict, Comment: commentOf(run)}, err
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
