package page

import (
	"strings"
	"testing"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/twin"
	"upsolve/app/internal/text"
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

// homeworkOn is the fragment of a homework of Cutting Out.
func homeworkOn(t *testing.T, input string) string {
	coach := newUser(t)
	coach.pastesOver("input", input)
	return coach.setsHomework()
}

func (u *user) opensEarlier(name, content string) {
	listing := u.box(name).Listing()
	for _, entry := range append(listing.Earlier, *listing.Replaced) {
		if entry.Text.String() == content {
			u.clicks(func() { u.box(name).OpenEarlier(entry.ID) })
		}
	}
	u.sees(name, content)
}

func TestNoWayBackFromAPlainLinkShowsTheHomeworksAnswer(t *testing.T) {
	const input = "3 1\n7 7 8"
	for name, returns := range map[string]func(u *user){
		"Bring back":            func(u *user) { u.clicks(u.Fields.Input.BringBack) },
		"an earlier draft":      func(u *user) { u.opensEarlier("input", input) },
		"typing":                func(u *user) { u.pastesOver("input", "3 1 [7, 7, 8]") },
		"Back":                  func(u *user) { u.goes(-1) },
		"a link without inputs": func(u *user) { u.goes(-1); u.follows(cuttingOut + "&step=2&v=1") },
	} {
		t.Run(name, func(t *testing.T) {
			u := visit(t, twin.NewProfile(), homeworkOn(t, input))
			u.follows(link("1 1\n5"))
			expect(t, u.tab.Answer, "5")
			returns(u)
			expect(t, u.Answer.Shown(), "7")
			expect(t, u.tab.Answer+string(u.Frame.Tab), "check")
		})
	}
}

func TestRevealEndsOneHomework(t *testing.T) {
	const first, second = "3 1\n7 7 8", "1 1\n5"
	for _, isFromRelease := range []bool{false, true} {
		u := visit(t, twin.NewProfile(), homeworkOn(t, first))
		if isFromRelease {
			u.types("output", "1")
			u.tab.SetSetting("homework/cutting-out", "on")
			u.tab.SetSetting("homework-inputs/cutting-out", "")
			u.reload()
			expect(t, u.tab.Answer, "")
		}
		u.follows(homeworkOn(t, second))
		u.clicks(u.Reveal)
		u.types("input", " ")
		expect(t, u.tab.Answer, "5")
		expect(t, u.HidesAnswerTo(text.Of(first+"\n")), true)
		u.opensEarlier("input", first)
		expect(t, u.tab.Answer, "")
		u.pastesOver("input", "3 1\n7 7 9")
		expect(t, u.tab.Answer, "")
		u.clicks(u.Reveal)
		u.opensEarlier("input", first)
		expect(t, u.tab.Answer, "7")
	}
}

func TestATabThatWasOpenBeforeHidesTheHomeworkToo(t *testing.T) {
	profile := twin.NewProfile()
	u := visit(t, profile, cuttingOut)
	u.pastesOver("input", "1 1\n5")
	u.pastesOver("input", "1 1\n6")
	visit(t, profile, homeworkOn(t, "3 1\n7 7 8"))
	u.opensEarlier("input", "3 1\n7 7 8")
	expect(t, u.tab.Answer, "")
}

func TestRevealInOneTabLeavesTheHomeworkOfAnother(t *testing.T) {
	profile := twin.NewProfile()
	u := visit(t, profile, homeworkOn(t, "1 1\n5"))
	u.pastesOver("input", "1 1\n6")
	other := visit(t, profile, homeworkOn(t, "3 1\n7 7 8"))
	other.pastesOver("input", "3 1\n7 7 9")
	u.clicks(u.Reveal)
	other.types("input", " ")
	expect(t, u.tab.Answer+"|"+other.tab.Answer, "6|")
}

func TestAHomeworkSharedAgainHasARightOutputOnlyOnRequest(t *testing.T) {
	u := visit(t, twin.NewProfile(), homeworkOn(t, "3 1\n7 7 8"))
	for _, output := range []string{"7", "[7]"} {
		u.pastesOver("output", output)
		u.Share.SetWantsHomework(false)
		u.clicks(u.Share.Share)
		shared, _ := permalink.Codec{}.Decode(u.sharedFragment())
		expect(t, shared.IsHomework && shared.Output == nil && u.Share.WithholdsOutput, true)
		u.clicks(u.Share.ShareWithOutput)
		shared, _ = permalink.Codec{}.Decode(u.sharedFragment())
		expect(t, string(shared.Output), output)
	}
}
