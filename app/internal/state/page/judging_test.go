package page

import (
	"testing"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/judging"
	"upsolve/internal/judge"
	"upsolve/solver"
)

func coder(t *testing.T) *user {
	u := newUser(t)
	u.tab.Runner.Program = func(string) string { return "1\r\n" }
	u.pastesOver("code", "print(1)")
	return u
}

func TestAFindingOpensInTheRestOfThePage(t *testing.T) {
	u := coder(t)
	u.pastesOver("input", "1 1\n5")
	u.clicks(u.Judging.FindBug)
	expect(t, len(u.Judging.Tests), len(u.Frame.Problem.FixedTests()))
	expect(t, u.Judging.IsBusy(), false)
	expect(t, u.tab.Threads[1].IsEnded, true)

	u.clicks(u.Judging.ChooseFailure)
	u.sees("input", "1 1\n2\n")
	u.sees("output", "1\n")
	expect(t, u.Check.Result.Outcome, solver.WrongAnswer)
	expect(t, u.Explain.Step.Number, u.Explain.Step.Last)
	u.isOffered("input", "1 1\n5")
}

func TestNothingIsHeardAfterAStop(t *testing.T) {
	for events := range 8 {
		u := coder(t)
		u.Judging.FindBug()
		for range events {
			u.tab.Step()
		}
		done := len(u.Judging.Tests)
		u.clicks(u.Judging.Stop)
		expect(t, u.Judging.Status, judging.Stopped)
		expect(t, len(u.Judging.Tests), done)
		expect(t, u.tab.Runner.Stops, 1)
	}
}

func TestASingleRunBelongsToItsInput(t *testing.T) {
	u := coder(t)
	u.clicks(u.Judging.RunOnInput)
	u.clicks(u.Judging.ChooseOutput)
	u.sees("output", "1\n")
	expect(t, u.Frame.Tab, frame.Check)
	u.types("input", " ")
	expect(t, u.Judging.SingleRun, nil)

	u.Judging.RunOnInput()
	u.tab.Step()
	u.tab.Step()
	u.types("input", " ")
	expect(t, u.Judging.SingleRun, nil)
	expect(t, u.Judging.IsBusy(), false)
}

func TestCodeThatDoesNotGetToRun(t *testing.T) {
	u := coder(t)
	u.tab.Runner.Refusal.Verdict = judge.CompileError
	u.clicks(u.Judging.FindBug)
	expect(t, u.Judging.Refusal.Verdict, judge.CompileError)
	u.tab.Runner.Failure = "503"
	u.clicks(u.Judging.FindBug)
	expect(t, u.Judging.Status, judging.Failed)
	expect(t, u.Judging.Refusal, nil)
	u.Code.Clear()
	u.clicks(u.Judging.FindBug)
	expect(t, u.Judging.Status, judging.NoCode)
}

func TestTheLanguageFollowsTheFileAndTheProblem(t *testing.T) {
	u := newUser(t)
	expect(t, u.Judging.MissingBytes, 0)
	u.Frame.Show(frame.Judge)
	u.clicks(func() { u.Code.OpenFile(u.tab.File("A.PY", []byte("print(1)"))) })
	expect(t, u.Judging.Language.ID, judging.Python)
	expect(t, u.Judging.MissingBytes, 6e6)
	u.follows("p=sport")
	expect(t, u.Judging.Language.ID, judging.Cpp)
	u.goes(-1)
	expect(t, u.Judging.Language.ID, judging.Python)
}
