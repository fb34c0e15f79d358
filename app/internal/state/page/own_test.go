package page

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"upsolve/app/internal/searcher"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/state/reference"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
)

const (
	ownProblem  = "p=own"
	digitFormat = "n\n1 <= n <= 9\n"
)

// doubles is a reference for digitFormat.
func doubles(call searcher.Call) judge.Result {
	n, _ := strconv.Atoi(strings.TrimSpace(string(call.Input)))
	return judge.Result{Output: fmt.Appendln(nil, 2*n), Time: time.Millisecond}
}

func (u *user) pauses() {
	u.tab.Runner.Parts = map[sheet.Role]func(searcher.Call) judge.Result{sheet.Reference: doubles}
	u.tab.Runner.Program = func(string) string { return "2\n" }
	u.tab.Wait(5 * time.Second)
}

// author has written a problem, and a solution that is right only for 1.
func author(t *testing.T, profile *twin.Profile) *user {
	u := visit(t, profile, ownProblem)
	for _, box := range [][2]string{{"title", "Double"}, {"format", digitFormat}, {"reference", "print(2 * int(input()))"}, {"code", "print(2)"}, {"input", "4"}} {
		u.pastesOver(box[0], box[1])
	}
	u.pauses()
	return u
}

func (u *user) titles() (titles []string) {
	for _, entry := range u.Own.Entries() {
		titles = append(titles, entry.Title+map[bool]string{true: " (deleted)"}[entry.IsDeleted])
	}
	return titles
}

func (u *user) hasProblems(want ...string) {
	u.t.Helper()
	if !slices.Equal(u.titles(), want) {
		u.t.Fatalf("the problems are %q, want %q", u.titles(), want)
	}
}

func (u *user) sharedFragment() string {
	_, fragment, _ := strings.Cut(u.tab.Clipboard, "#")
	return fragment
}

func TestAnOwnProblemAnswersChecksAndGenerates(t *testing.T) {
	u := author(t, twin.NewProfile())
	expect(t, u.tab.Answer, "8")
	expect(t, u.tab.Title, "Double · Upsolve")
	expect(t, u.Reference.Outline.Sections[0].Values[0].Text, "4")
	u.pastesOver("output", "9")
	expect(t, u.Reference.Checked.Verdict, judge.WrongAnswer)

	u.pastesOver("input", "10")
	expect(t, u.tab.Answer, "")
	expect(t, u.Reference.Checked, nil)
	u.pauses()
	expect(t, u.Reference.InputFault.Said.EN, "line 1: n = 10 breaks the bound 1 <= n <= 9")

	u.clicks(func() { u.Reference.Generate(5, 1) })
	u.pauses()
	expect(t, u.Reference.HasAnswer(), true)
	u.isOffered("input", "10")

	u.pastesOver("time-limit", "soon")
	u.pauses()
	expect(t, u.Reference.Status, reference.Held)
	u.clicks(u.Judging.FindBug)
	expect(t, u.Judging.Status, judging.NoProblem)
}

func TestAGuessThatWasLeftBehindIsMadeOnReturn(t *testing.T) {
	for _, leaveAndReturn := range []func(*user){
		(*user).reload,
		func(u *user) {
			id := u.Own.ID
			u.clicks(u.Own.Add)
			u.pauses()
			expect(t, u.Own.HasNoFormat(), true)
			u.clicks(func() { u.Own.Switch(id) })
		},
	} {
		u := visit(t, twin.NewProfile(), ownProblem)
		u.pastesOver("sample-input", "2\n5 6\n")
		expect(t, u.Own.HasNoFormat(), true)
		leaveAndReturn(u)
		u.pauses()
		expect(t, u.Own.IsGuessed(), true)

		u.pastesOver("format", "")
		leaveAndReturn(u)
		u.pauses()
		u.sees("format", "")
	}
}

func TestAnEditDoesNotWaitForWorkThatItHasMadeStale(t *testing.T) {
	u := author(t, twin.NewProfile())
	busy := u.tab.Searchers[0]
	busy.Hang()
	u.clicks(func() { u.Reference.Generate(5, 1) })
	u.pauses()
	expect(t, busy.IsEnded, false)
	u.pastesOver("input", "3")
	u.pauses()
	expect(t, busy.IsEnded, true)
	expect(t, u.tab.Runner.Stops, 0) // a slow start of Python goes on
	expect(t, u.tab.Answer, "6")

	// The new searcher lacks the input that outputs are checked against.
	u.tab.Searchers[1].Hang()
	u.pastesOver("output", "7")
	u.pastesOver("output", "6")
	u.pauses()
	expect(t, u.Reference.Checked.Verdict, judge.Passed)
}

func TestASampleProposesTheFormatAndNeverReplacesTheUsers(t *testing.T) {
	u := visit(t, twin.NewProfile(), ownProblem)
	u.pastesOver("sample-input", "3\n10 20 30\n")
	u.pauses()
	expect(t, u.Own.IsGuessed() && strings.Contains(u.Own.Text(sheet.Format), "a[n]"), true)
	u.sees("input", "3\n10 20 30\n")
	expect(t, len(u.Own.Tests), 3)
	u.types("format", "n > 1")
	expect(t, sheet.HasGuess(u.Own.Text(sheet.Format)), true)

	u.pastesOver("format", digitFormat)
	u.pastesOver("sample-input", "1 2\n")
	u.pauses()
	u.sees("format", digitFormat)
	expect(t, u.Own.SampleFault != nil, true)
	u.Own.GuessFormat()
	u.pauses()
	expect(t, u.Own.SampleFault, nil)
	u.isOffered("format", digitFormat)

	u.pastesOver("format", "n\n1 <= m <= 9")
	u.pauses()
	expect(t, u.Own.Fault.Line, 2)
}

func TestAFindingInAnOwnProblemIsOldOnceThatChanges(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.clicks(u.Judging.FindBug)
	u.hasOutcome(judge.WrongAnswer, 0)
	expect(t, string(u.Judging.Failure.Input), "2\n")
	u.types("title", "s")
	u.types("code", " ")
	u.pastesOver("code", "print(2)")
	u.hasOutcome(judge.WrongAnswer, 0)
	u.types("reference", " ")
	u.hasOutcome("", 0)

	u.pastesOver("checker", "doesn't compile")
	u.clicks(u.Judging.FindBug)
	u.hasOutcome(judge.BrokenProblem, 0)
	expect(t, u.Judging.Report.Broken.Test, "checker")
}

func TestProblemsAreKeptSwitchedAndDeleted(t *testing.T) {
	profile := twin.NewProfile()
	u := author(t, profile)
	first := u.Own.ID
	u.clicks(u.Own.Add)
	u.sees("format", "")
	u.sees("code", "")
	u.pastesOver("title", "Second")
	u.pastesOver("sample-input", "1")
	u.clicks(u.Own.AddSample)
	u.pastesOver("sample-input", "2")
	u.reload()
	u.sees("title", "Second")
	expect(t, u.Own.Sheet().Get("sample-2"), "2")
	u.hasProblems("Double", "Second")

	other := visit(t, profile, ownProblem)
	other.clicks(func() { other.Own.Switch(first) })
	other.sees("code", "print(2)")
	u.reload()
	u.sees("title", "Second")

	u.clicks(func() { u.Own.Switch(first) })
	u.clicks(u.Own.Delete)
	u.hasProblems("Double (deleted)", "Second")
	expect(t, u.Own.Deleted.Title, "Double")
	u.clicks(func() { u.Own.Erase(first) })
	expect(t, u.Own.IsHeld, true)
	u.clicks(func() { u.Own.Switch(first) })
	u.sees("format", digitFormat)
	u.hasProblems("Double", "Second")

	other.tab.Close()
	u.clicks(u.Own.Delete)
	u.clicks(func() { u.Own.Erase(first) })
	u.hasProblems("Second")
	for _, record := range profile.Records {
		expect(t, strings.HasSuffix(record.Slot, first), false)
	}
}

func TestTwoTabsThatEditAPartKeepBothTexts(t *testing.T) {
	profile := twin.NewProfile()
	u := author(t, profile)
	other := visit(t, profile, ownProblem)
	u.types("format", "# one")
	other.types("format", "# two")
	u.reload()
	u.sees("format", digitFormat+"# one")
	u.hasEarlier("format", digitFormat+"# two", digitFormat)
}

func TestALinksProblemStandsBesideTheUsersAndRunsAfterAClick(t *testing.T) {
	coach := author(t, twin.NewProfile())
	coach.pastesOver("title", "Homework")
	coach.clicks(coach.Share.Share)

	u := author(t, twin.NewProfile())
	runs := u.tab.Runner.PartRuns
	u.follows(coach.sharedFragment())
	u.pastesOver("code", "print(3)")
	u.pauses()
	u.clicks(u.Judging.FindBug)
	u.clicks(func() { u.Reference.Generate(0, 1) })
	expect(t, u.Own.Obstacle(), own.NotTrusted)
	expect(t, u.tab.Runner.PartRuns, runs)
	u.reload()
	u.pauses()
	expect(t, u.tab.Runner.PartRuns, 0)
	u.hasProblems("Double", "Homework")

	u.clicks(u.Own.Trust)
	u.pauses()
	expect(t, u.tab.Answer, "8")
	u.goes(-1)
	u.sees("title", "Double")
	u.sees("code", "print(2)")
	u.goes(1)
	u.sees("code", "print(3)")

	u.types("title", " mine")
	u.follows(coach.sharedFragment())
	u.hasProblems("Double", "Homework", "Homework mine")
	expect(t, u.Own.IsTrusted(), false)
}

func TestAFindingsLinkHasTheCodeOnlyIfThatIsTicked(t *testing.T) {
	for _, u := range []*user{coder(t), author(t, twin.NewProfile())} {
		u.clicks(u.Judging.FindBug)
		failure, code := u.Judging.Failure, u.Code.Text().String()
		u.types("code", " # since")
		u.clicks(func() { u.Share.ShareFinding(&u.Judging.Findings) })
		link, _ := permalink.Codec{}.Decode(u.sharedFragment())
		expect(t, string(link.Input), string(failure.Input))
		expect(t, strings.TrimSpace(string(link.Output)), strings.TrimSpace(string(failure.Output)))
		expect(t, link.Code == nil, true)
		expect(t, strings.HasSuffix(u.sharedFragment(), "v=2"), true)
		expect(t, link.Sheet != nil, u.Frame.IsOwn())

		u.Share.SetWantsCode(true)
		expect(t, u.Share.Address, "")
		u.clicks(func() { u.Share.ShareFinding(&u.Judging.Findings) })
		reader := coder(t)
		reader.pastesOver("code", "mine")
		reader.follows(u.sharedFragment())
		reader.sees("code", code)
		expect(t, reader.Frame.Tab, frame.Judge)
		expect(t, reader.Judging.Language.ID, language.Python)
		expect(t, len(reader.tab.Runner.Programs), 0)
		if !u.Frame.IsOwn() {
			reader.goes(-1)
			reader.sees("code", "mine")
			reader.goes(1)
		}
		reader.types("code", "!")
		reader.reload()
		reader.sees("code", code+"!")
	}
}

func TestEveryExampleOpensWithItsSolutionAndSurvivesAZip(t *testing.T) {
	u := visit(t, twin.NewProfile(), ownProblem)
	for _, example := range own.Examples {
		u.clicks(func() { u.Own.StartExample(example) })
		u.pauses()
		expect(t, u.Own.IsReady() && u.Own.Fault == nil && u.Own.SampleFault == nil && u.Code.Text().Len() > 0 && u.Fields.Input.Text().Len() > 0, true)
		parts, id, code := u.Own.Sheet(), u.Own.ID, u.Code.Text().String()
		u.clicks(u.Own.SaveZip)
		name := strings.ReplaceAll(strings.ToLower(example.Title.EN), " ", "-") + ".zip"
		u.clicks(func() { u.Own.OpenZip(u.tab.File("a.zip", []byte(u.tab.Downloads[name]))) })
		expect(t, u.Own.ID != id && slices.Equal(u.Own.Sheet(), parts), true)
		u.sees("code", code)
	}
}

func TestAZipsUnreadFileIsNamed(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(fstest.MapFS{"format.txt": {}, "7.ans": {}}), archive.Close()); err != nil {
		t.Fatal(err)
	}
	u := visit(t, twin.NewProfile(), ownProblem)
	u.clicks(func() { u.Own.OpenZip(u.tab.File("a.zip", packed.Bytes())) })
	expect(t, len(u.Own.PassedOver) == 1 && strings.HasSuffix(u.Own.PassedOver[0], "7.ans"), true)
}

func TestABuiltInProblemHearsNothingOfAnOwnOnesWork(t *testing.T) {
	for events := range 8 {
		u := author(t, twin.NewProfile())
		u.edit("input", "5", true)
		u.Own.GuessFormat()
		u.Reference.Generate(3, 1)
		for range events {
			u.tab.Step()
		}
		u.follows(cuttingOut)
		u.pauses()
		u.sees("input", u.Frame.Problem.Samples[0].Input)
		expect(t, u.tab.Answer, "1 2 3")
	}
}

func TestAFailedSearcherOfAnOwnProblemCanBeTriedAgain(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.clicks(u.tab.Searchers[0].Fail)
	expect(t, u.Frame.HasSolverFailed, true)
	u.clicks(u.Frame.Retry)
	u.pauses()
	expect(t, u.tab.Answer, "8")
}

func TestASilentSearcherOfAnOwnProblemCanBeTriedAgain(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.tab.Searchers[0].Hang()
	u.pastesOver("input", u.Fields.Input.Text().String()+"\n")
	u.tab.Wait(3 * slowWork)
	expect(t, u.HasSlowWorker(), true)
	u.clicks(u.Frame.Retry)
	u.pauses()
	expect(t, u.HasSlowWorker() || u.Frame.HasSolverFailed, false)
	expect(t, u.tab.Answer, "8")
}

func TestAReferenceThatFailsASampleAnswersNoOtherInput(t *testing.T) {
	u := author(t, twin.NewProfile())
	for _, box := range [][2]string{{"sample-input", "4"}, {"sample-answer", "2"}, {"output", "2"}} {
		u.pastesOver(box[0], box[1])
	}
	u.pauses()
	expect(t, u.tab.Answer, "2")
	expect(t, u.Reference.Checked.Verdict, judge.Passed)
	expect(t, u.Reference.Broken.Kind, judge.ReferenceFailsTest)

	u.pastesOver("input", "5")
	u.pauses()
	expect(t, u.tab.Answer, "")
	expect(t, u.OutputVerdict(), judge.BrokenProblem)
	expect(t, u.Reference.Broken.Kind, judge.ReferenceFailsTest)
	u.clicks(u.Judging.RunOnInput)
	u.hasOutcome(judge.BrokenProblem, 0)
}

func TestTheCheckerIsAskedWhereTheReferenceAndASampleDiffer(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.tab.Runner.Parts[sheet.Checker] = func(call searcher.Call) judge.Result {
		if output := strings.TrimSpace(string(call.Files["output"])); output != "2" && output != "8" {
			return judge.Result{Verdict: judge.Crash, ExitStatus: 1}
		}
		return judge.Result{}
	}
	for _, box := range [][2]string{{"sample-input", "4"}, {"sample-answer", "2"}, {"checker", "import sys"}} {
		u.pastesOver(box[0], box[1])
	}
	u.tab.Wait(5 * time.Second)
	expect(t, u.Reference.Broken, nil)
	expect(t, u.tab.Answer, "2")
}

func TestAnUnsteadyReferenceNeverShowsAFailure(t *testing.T) {
	u, runs := author(t, twin.NewProfile()), 10
	u.tab.Runner.Parts[sheet.Reference] = func(searcher.Call) judge.Result {
		runs++
		return judge.Result{Output: fmt.Appendln(nil, runs)}
	}
	for _, press := range []func(){u.Judging.FindBug, u.Judging.RunOnInput} {
		for press(); u.tab.Step(); {
			expect(t, u.Judging.Failure, nil)
		}
		u.hasOutcome(judge.BrokenProblem, 0)
	}
}

func TestACheckerThatCrashesWithoutAStatusAcceptsNothing(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("checker", "exit(-1)")
	u.tab.Runner.Parts[sheet.Checker] = func(searcher.Call) judge.Result { return judge.Result{Verdict: judge.Crash} }
	u.clicks(u.Judging.FindBug)
	u.hasOutcome(judge.BrokenProblem, 0)
}

func TestWhatATabTypesLastIsWhatANewTabGets(t *testing.T) {
	profile := twin.NewProfile()
	u := author(t, profile)
	other := visit(t, profile, ownProblem)
	other.pastesOver("reference", "#include <cstdio>")
	other.clicks(other.Own.Delete)
	u.types("reference", "\n")
	fresh := visit(t, profile, ownProblem)
	fresh.hasProblems("Double")
	expect(t, fresh.Own.Language(sheet.Reference).ID, language.Python)
}

func TestTheLinkOfALoadedFindingHasNoStep(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.clicks(u.Judging.FindBug)
	u.clicks(u.Judging.ChooseFailure)
	u.clicks(u.Share.Share)
	expect(t, strings.Contains(u.sharedFragment(), "&step="), false)
}

func TestOneMessageRunsManySmallTests(t *testing.T) { synctest.Test(t, runsManySmallTests) }

func runsManySmallTests(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("format", "n\n1 <= n <= 1000000000\n")
	u.pauses()
	isRefused := func(input string) bool { return strings.HasSuffix(input, "77\n") }
	refusals := 0
	u.tab.Runner.Parts[sheet.Reference] = func(call searcher.Call) judge.Result {
		if isRefused(string(call.Input)) {
			refusals++
			return judge.Result{Verdict: judge.Crash, FailedAssertion: true}
		}
		return doubles(call)
	}
	const tests = 2000
	runs, breaking := map[string]int{}, ""
	u.tab.Runner.Program = func(input string) string {
		if runs[input]++; breaking == "" && len(runs) == tests {
			breaking = input
		}
		if breaking == "" && isRefused(input) {
			t.Errorf("the solution ran on %q, which the reference refuses", input)
		}
		if input == breaking {
			return "0\n"
		}
		return string(doubles(searcher.Call{Call: judge.Call{Input: []byte(input)}}).Output)
	}
	u.clicks(u.Judging.FindBug)

	u.hasOutcome(judge.WrongAnswer, 0)
	expect(t, string(u.Judging.Failure.Input), breaking)
	expect(t, refusals > 0, true)
	time.Sleep(time.Second) // the searcher's goroutines end
	if calls := u.tab.Runner.Messages; calls > tests/2 {
		t.Errorf("%d tests took %d messages", tests, calls)
	}
}
