package page

import (
	"strings"
	"testing"
	"time"

	"upsolve/app/internal/searcher"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

func (u *user) findsAgain(want judge.Verdict) {
	u.t.Helper()
	u.Judging.RunAgain()
	u.tab.Wait(time.Minute)
	got, _ := u.Judging.Outcome()
	expect(u.t, got, want)
}

func TestASettingSettlesADoubt(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.tab.Runner.Parts[sheet.Reference] = func(searcher.Call) judge.Result {
		return judge.Result{Output: []byte("Yes")}
	}
	u.tab.Runner.Program = func(string) string { return "YES" }
	u.findsAgain(judge.Depends)
	answers := sheet.Answers(u.Judging.Doubtful().Doubt)
	for i, want := range []judge.Verdict{judge.Passed, judge.WrongAnswer} {
		u.Own.SetSetting(answers[i].Setting, answers[i].Value)
		u.findsAgain(want)
	}
	u.Own.SetSetting(sheet.IgnoreCase, "")
	u.findsAgain(judge.Depends)
}

// guesser has a format that was guessed from the page's input, and no sample.
func guesser(t *testing.T) *user {
	u := visit(t, twin.NewProfile(), ownProblem)
	u.pastesOver("input", "7")
	u.pastesOver("reference", "print(2 * int(input()))")
	u.pastesOver("code", "print(2)")
	u.pauses()
	u.findsAgain(judge.Unconfirmed)
	return u
}

func TestAConfirmedInputIsAFinding(t *testing.T) {
	u := guesser(t)
	format, input := u.Own.Text(sheet.Format), u.Judging.Doubtful().Input
	u.Own.ConfirmTest(input, nil)
	u.findsAgain(judge.WrongAnswer)
	expect(t, string(u.Judging.Failure.Input), string(input))
	expect(t, u.Own.Text(sheet.Format), format)
	expect(t, u.Own.Sample.Text().String(), string(input))
	expect(t, u.Fields.Input.Text().String(), "7")
}

func TestAConfirmedFormatGivesAFinding(t *testing.T) {
	u := guesser(t)
	u.Own.ConfirmFormat()
	u.findsAgain(judge.WrongAnswer)
	expect(t, strings.Contains(u.Own.Text(sheet.Format), "#") || u.Own.IsGuessed(), false)
}
