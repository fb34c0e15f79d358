package page

import (
	"testing"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/running"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/solver"
)

// The code is compiling, and compiled; a failure is found, and shrunk; the report comes.
const eventsOfAJudging = 5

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
	expect(t, u.tab.Searchers[0].IsEnded, true)

	u.clicks(u.Judging.ChooseFailure)
	u.sees("input", "1 1\n2\n")
	u.sees("output", "1\n")
	expect(t, u.Check.Result.Outcome, solver.WrongAnswer)
	expect(t, u.Explain.Step.Number, u.Explain.Step.Last)
	u.isOffered("input", "1 1\n5")
}

func TestNothingIsHeardAfterAStop(t *testing.T) {
	for events := range eventsOfAJudging {
		u := coder(t)
		u.Judging.FindBug()
		for range events {
			u.tab.Step()
		}
		done := len(u.Judging.Tests)
		u.clicks(u.Judging.Stop)
		expect(t, u.Judging.Status, judging.Stopped)
		expect(t, len(u.Judging.Tests), done)
		expect(t, u.tab.Searchers[0].IsEnded, true)
		expect(t, u.tab.Runner.Stops, 1)
	}
}

func TestTheSearcherLoadsAtAPressAndBesideTheRuntime(t *testing.T) {
	u := coder(t)
	u.clicks(func() { u.Frame.Show(frame.Judge) })
	expect(t, len(u.tab.Searchers), 0)
	u.Judging.FindBug()
	expect(t, len(u.tab.Searchers), 1)
	for u.tab.Searchers[0].Requests == 0 {
		u.tab.Step()
	}
	expect(t, u.Judging.Status, judging.Preparing) // until the searcher is heard from
	u.tab.Settle()
	u.hasOutcome(judge.WrongAnswer, 0)
	expect(t, len(u.tab.Searchers), 1)
}

func TestAFailedSearcherCanBeTriedAgain(t *testing.T) {
	for events := range eventsOfAJudging {
		u := coder(t)
		u.Judging.FindBug()
		for range events {
			u.tab.Step()
		}
		u.clicks(u.tab.Searchers[0].Fail)
		expect(t, u.Judging.Status, judging.SearcherFailed)
		expect(t, u.tab.Runner.Stops, 1)
		expect(t, u.Frame.HasSolverFailed, false)

		u.clicks(u.Judging.RunOnInput)
		u.hasOutcome(judge.WrongAnswer, 0)
		expect(t, len(u.tab.Searchers), 2)
	}
}

func TestASingleRunBelongsToItsInput(t *testing.T) {
	u := coder(t)
	u.clicks(u.Judging.RunOnInput)
	u.clicks(u.Judging.ChooseOutput)
	u.sees("output", "1\n")
	expect(t, u.Frame.Tab, frame.Check)
	u.types("input", " ")
	expect(t, u.Judging.Single, nil)

	u.Judging.RunOnInput()
	u.tab.Step()
	u.tab.Step()
	u.types("input", " ")
	expect(t, u.Judging.Single, nil)
	expect(t, u.Judging.IsBusy(), false)
}

func TestCodeThatDoesNotGetToRun(t *testing.T) {
	u := coder(t)
	u.tab.Runner.Prepared.Verdict = judge.CompileError
	u.clicks(u.Judging.FindBug)
	expect(t, u.Judging.Refusal().Verdict, judge.CompileError)
	expect(t, u.tab.Searchers[0].IsEnded, true)
	u.tab.Runner.Failure = "503"
	u.clicks(u.Judging.FindBug)
	expect(t, u.Judging.Status, judging.Failed)
	expect(t, u.Judging.Refusal(), nil)
	u.Code.Clear()
	u.clicks(u.Judging.FindBug)
	expect(t, u.Judging.Status, judging.NoCode)
}

func TestTheLanguageFollowsTheFileAndTheProblem(t *testing.T) {
	u := newUser(t)
	expect(t, u.Judging.Download.Bytes, 0)
	u.Frame.Show(frame.Judge)
	u.clicks(func() { u.Code.OpenFile(u.tab.File("A.PY", []byte("print(1)"))) })
	expect(t, u.Judging.Language.ID, language.Python)
	expect(t, u.Judging.Download.Bytes, 6e6)
	u.follows("p=sport")
	expect(t, u.Judging.Language.ID, language.Cpp)
	u.goes(-1)
	expect(t, u.Judging.Language.ID, language.Python)
}

func TestAFinishedDownloadIsNoLongerAnnounced(t *testing.T) {
	for name, end := range map[string]func(*user){
		"compiled": func(*user) {},
		"stopped":  func(u *user) { u.Judging.Stop() },
		"failed":   func(u *user) { u.tab.Runner.Failure = running.NoMemory },
	} {
		t.Run(name, func(t *testing.T) {
			u := coder(t)
			u.pastesOver("code", "int main() {}")
			u.clicks(func() { u.Frame.Show(frame.Judge) })
			expect(t, u.Judging.Download.Bytes, 3e6)
			u.clicks(func() {
				u.Judging.FindBug()
				end(u)
			})
			expect(t, u.Judging.Download.Bytes, 0)
		})
	}
}

func (u *user) hasOutcome(verdict judge.Verdict, line int) {
	u.t.Helper()
	gotVerdict, gotLine := u.Judging.Outcome()
	expect(u.t, gotVerdict, verdict)
	expect(u.t, gotLine, line)
}

func TestAResultIsOldOnceTheCodeOrTheChecksChange(t *testing.T) {
	u := coder(t)
	u.pastesOver("code", "int main() {\n  a[1]++;\n}")
	u.pastesOver("input", "1 1\n1")
	u.tab.Runner.Checked = func(string) judge.Result {
		return judge.Result{Verdict: judge.Faulty, Fault: &judge.Fault{Kind: judge.Index}, Line: 2}
	}
	u.clicks(u.Judging.RunOnInput)
	u.hasOutcome(judge.Faulty, 2)
	u.Judging.LineChosen(2)
	expect(t, u.tab.Area("code").Selected, "a[1]++;")

	u.pastesOver("code", "int main() {}")
	u.hasOutcome("", 0)
	u.clicks(u.Code.BringBack)
	u.hasOutcome(judge.Faulty, 2)

	u.Judging.SetChecks(false)
	u.hasOutcome("", 0)
	u.clicks(u.Judging.RunOnInput)
	u.hasOutcome(judge.Passed, 0)
	u.reload()
	expect(t, u.Judging.WantsChecks, false)
}

func TestAFindingShowsAtOnceAndItsInputIsTriedFirstNextTime(t *testing.T) {
	u := coder(t)
	u.Judging.FindBug()
	for u.Judging.Failure == nil {
		u.tab.Step()
	}
	expect(t, len(u.Judging.Tests), 0) // not even its own row is waited for
	u.hasOutcome("", 0)
	for !u.Judging.IsFinal {
		u.tab.Step()
	}
	u.hasOutcome(judge.WrongAnswer, 0)
	expect(t, u.Judging.IsBusy(), true)

	u.types("code", " ")
	u.Judging.FindBug()
	u.tab.Runner.Inputs = nil
	for len(u.tab.Runner.Inputs) == 0 {
		u.tab.Step()
	}
	expect(t, u.tab.Runner.Inputs[0], "1 1\n2\n")
}

func TestARowOpensItsOwnInputAndOutput(t *testing.T) {
	u := coder(t)
	u.tab.Runner.Program = func(input string) string { return input[:2] }
	u.clicks(u.Judging.FindBug)
	u.Judging.ToggleTest("02-sample-2")
	u.clicks(u.Judging.ChooseTest)
	u.sees("input", u.Frame.Problem.Samples[1].Input)
	u.sees("output", "10")
}

func TestCodeInTheOtherLanguageIsNoticedBeforeItIsPrepared(t *testing.T) {
	u := coder(t)
	expect(t, u.Judging.Language.ID, language.Python)
	u.pastesOver("code", "#include <iostream>")
	expect(t, u.Judging.Language.ID, language.Cpp)
	u.clicks(u.Code.BringBack)
	u.Judging.SetLanguage(language.Cpp)
	u.clicks(u.Judging.RunOnInput)
	expect(t, u.tab.Runner.Programs[0].Language, language.Python)
	expect(t, u.Judging.WasLanguageNoticed, true)
	u.pastesOver("code", "n = int(input())")
	expect(t, u.Judging.WasLanguageNoticed, false)
}

func TestABuiltInProblemIsJudgedOnWindows(t *testing.T) {
	u := coder(t)
	u.clicks(u.Judging.RunOnInput)
	expect(t, len(u.tab.Runner.Programs), 1)
	expect(t, u.tab.Runner.Programs[0].IsOnWindows, true)
}

func TestCodeThatIsNotUTF8IsNamed(t *testing.T) {
	u := newUser(t)
	u.clicks(func() { u.Code.OpenFile(u.tab.File("a.cpp", []byte("int x; // \xf2\r\nchar c = '\xf2';"))) })
	expect(t, u.Code.Trouble.UnreadableLine, 2)
}
