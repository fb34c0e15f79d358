package page

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"upsolve/app/internal/state/explain"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/frame"
	"upsolve/solver"
)

func TestAFastTypistGetsOnlyTheLastAnswer(t *testing.T) {
	u := newUser(t)
	before := u.tab.Solvers[0].Requests
	for i := range 50 {
		u.edit("input", fmt.Sprint("1 1\n", i+1), false)
		expect(t, u.tab.Answer, "")
	}
	for u.tab.Step() {
		expect(t, u.tab.Answer == "" || u.tab.Answer == "50", true)
	}
	expect(t, u.tab.Answer, "50")
	expect(t, u.tab.Solvers[0].Requests-before, 3) // the first input, the last, and its step
}

func TestTimingWaitsForAPause(t *testing.T) {
	u := newUser(t)
	u.tab.Wait(100 * time.Millisecond)
	u.types("input", " ")
	u.tab.Wait(100 * time.Millisecond)
	expect(t, len(u.Answer.Timings), 0)
	u.tab.Wait(100 * time.Millisecond)
	expect(t, len(u.Answer.Timings), 3)
}

func TestAHugeInputThatIsReplacedEndsItsWorker(t *testing.T) {
	u := newUser(t)
	u.edit("input", strings.Repeat(" ", 5<<20), true)
	u.pastesOver("input", "1 1\n5")
	expect(t, u.tab.Solvers[0].IsEnded, true)
	expect(t, u.tab.Answer, "5")
}

func TestRetryBringsWhatTheDeadWorkerOwed(t *testing.T) {
	u := newUser(t)
	u.types("output", "1")
	u.Generate.Submit(5, 1)
	u.clicks(u.tab.Solvers[0].Fail)
	expect(t, u.Frame.HasSolverFailed, true)
	u.types("output", "2") // asks nothing of a worker that has no input
	expect(t, len(u.tab.Solvers), 1)

	u.clicks(u.Frame.Retry)
	expect(t, u.Frame.HasSolverFailed, false)
	expect(t, u.Fields.Input.Draft().Recipe, "random.5.1")
	expect(t, u.Answer.IsReady, true)
}

func TestASilentSolverIsNotEndedButCanBeTriedAgain(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "1 1\n4")
	u.tab.Wait(slowWork / 2)
	u.tab.Solvers[0].Hang()
	u.pastesOver("input", "1 1\n5")
	u.tab.Wait(slowWork * 3 / 4)
	expect(t, u.HasSlowWorker(), false)
	u.tab.Wait(slowWork)
	expect(t, u.HasSlowWorker(), true)
	expect(t, u.tab.Solvers[0].IsEnded, false)

	u.clicks(u.Frame.Retry)
	expect(t, u.tab.Answer, "5")
	u.tab.Wait(3 * slowWork)
	expect(t, u.HasSlowWorker() || u.Frame.HasSolverFailed, false)
}

func TestALongAnswerIsShownInPartAndExportedWhole(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "20000 20000\n"+strings.Repeat("123 ", 20_000))
	expect(t, u.tab.Answer, strings.Repeat("123 ", 250)+"…")
	u.clicks(u.Answer.Copy)
	u.Answer.Download()
	expect(t, len(u.tab.Clipboard), 80_000)
	expect(t, u.tab.Downloads["cutting-out-answer.txt"], u.tab.Clipboard)
	expect(t, *u.Answer.IsCopied, true)
}

func TestARefusalSelectsItsPlaceAndHidesTheSteps(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "\uFEFFВвод\n2 1\n1 x2")
	u.Fields.Input.SelectPlace(u.Answer.Refusal)
	expect(t, u.tab.Area("input").Selected, "x2")
	expect(t, u.Explain.Step, nil)
}

func TestALongPasteContinuesOnlyWhatCanGoOn(t *testing.T) {
	u := newUser(t)
	// In order: one line at the caret, one over a selection, several at the caret, several over a selection.
	replaces := func(f *field.Field) [4]bool {
		return [4]bool{f.IsNewText(false, false), f.IsNewText(false, true), f.IsNewText(true, false), f.IsNewText(true, true)}
	}
	expect(t, replaces(u.Fields.Input), [4]bool{true, false, true, true})
	u.pastesOver("input", "200000 1\n")
	expect(t, replaces(u.Fields.Input), [4]bool{})
	u.types("input", strings.Repeat("5 ", 200_000))
	expect(t, replaces(u.Fields.Input), [4]bool{false, false, true, false})
	u.edit("input", u.tab.Area("input").Text+" ", false) // not answered yet
	expect(t, replaces(u.Fields.Input), [4]bool{false, false, true, false})
	expect(t, replaces(u.Code), [4]bool{})
}

func TestFiles(t *testing.T) {
	u := newUser(t)
	input := u.Fields.Input
	input.OpenFile(field.File{Name: "huge", Size: solver.MaxTextBytes + 1})
	expect(t, *input.Trouble, field.Trouble{File: "huge", IsTooLarge: true})
	u.clicks(func() { input.OpenFile(u.tab.File("folder", nil)) })
	expect(t, *input.Trouble, field.Trouble{File: "folder"})
	u.clicks(func() { input.OpenFile(u.tab.File("a", []byte("\uFEFF1 1\r\n5\r\n"))) })
	u.sees("input", "1 1\n5\n")
	expect(t, input.Trouble, nil)

	u.tab.Push("p=sport")
	u.Address.Follow()
	u.clicks(func() { input.OpenFile(u.tab.File("late", []byte("1 1\n6"))) })
	u.sees("input", "4 2 2\n2 1 2 2\n")
}

func TestTheCheckFollowsBothTextsAndMarksThePicture(t *testing.T) {
	u := newUser(t)
	u.types("output", "1 2 4")
	expect(t, u.Check.Result.Outcome, solver.WrongAnswer)
	expect(t, u.Explain.Differs(), 4)
	u.edit("input", "3 3\n4 2 1", true)
	expect(t, u.Check.Result, nil)
	expect(t, u.Explain.Differs(), 0)
	u.tab.Settle()
	expect(t, u.Check.Result.Outcome, solver.Accepted)
	u.types("output", ",")
	expect(t, u.Check.Place().Column, 5)
}

func TestPlayRunsToTheEndAndStopsForAnythingElse(t *testing.T) {
	u := newUser(t)
	last := u.Explain.Step.Last
	u.clicks(u.Explain.TogglePlay)
	expect(t, u.tab.Slider, [2]int{1, last})
	u.tab.Wait(time.Duration(last) * explain.PlayInterval)
	expect(t, u.tab.Slider, [2]int{last, last})
	expect(t, u.Explain.IsPlaying, false)

	for _, interrupt := range []func(){
		func() { u.Explain.GoTo(-1) },
		func() { u.Frame.Show(frame.Check) },
		func() { u.types("input", " ") },
	} {
		u.clicks(func() { u.Explain.GoTo(last + 5) })
		u.clicks(u.Explain.TogglePlay)
		interrupt()
		u.tab.Wait(2 * explain.PlayInterval)
		expect(t, u.Explain.Step.Number, 0)
	}
}
