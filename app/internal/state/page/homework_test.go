package page

import (
	"strings"
	"testing"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
)

func (u *user) setsHomework() string {
	u.Share.SetWantsHomework(true)
	u.clicks(u.Share.Share)
	return u.sharedFragment()
}

func TestHomeworkIsHiddenFromTheFirstEventUntilItIsRevealed(t *testing.T) {
	coach := newUser(t)
	coach.pastesOver("input", "3 1\n7 7 8")
	coach.pastesOver("output", "7")
	u := arrive(t, twin.NewProfile().Open(coach.setsHomework()))
	for isBusy := true; isBusy; isBusy = u.tab.Step() {
		expect(t, u.Frame.IsHomework && u.tab.Answer == "" && u.Frame.Tab == frame.Check, true)
	}
	u.sees("output", "")
	u.pastesOver("output", "8")
	expect(t, u.OutputVerdict(), judge.WrongAnswer)
	u.clicks(u.Share.Share)
	attempt, _ := permalink.Codec{}.Decode(u.sharedFragment())
	expect(t, attempt.IsHomework && string(attempt.Output) == "8", true)

	u.reload()
	u.Frame.Show(frame.Speed)
	expect(t, u.tab.Answer+string(u.Frame.Tab), "check")
	u.follows("p=sport")
	expect(t, u.tab.Answer, "1 2")
	u.goes(-1)
	expect(t, u.tab.Answer, "")

	u.clicks(u.Reveal)
	expect(t, u.tab.Answer, "7")
	u.reload()
	expect(t, u.tab.Answer, "7")
	expect(t, u.Share.WantsHomework, false)
}

func TestAPlainLinkShowsItsOwnAnswerAndNotTheHomeworks(t *testing.T) {
	u := visit(t, twin.NewProfile(), newUser(t).setsHomework())
	u.pastesOver("output", "1")
	u.follows(link("1 1\n5"))
	expect(t, u.tab.Answer, "5")
	u.goes(-1)
	expect(t, u.tab.Answer, "")
}

func TestAnOwnProblemAsHomework(t *testing.T) {
	fragment := author(t, twin.NewProfile()).setsHomework()
	expect(t, strings.HasSuffix(fragment, "v=2"), true)
	u := visit(t, twin.NewProfile(), fragment)
	u.clicks(u.Own.Trust)
	u.pastesOver("output", "8")
	u.pauses()
	expect(t, u.OutputVerdict(), judge.Passed)
	expect(t, u.tab.Answer, "")
	u.follows(fragment)
	u.clicks(u.Own.Add)
	expect(t, u.Frame.IsHomework, false)
}
