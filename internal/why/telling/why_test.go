package telling

import (
	"strings"
	"testing"

	"upsolve/internal/constants"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

func hasWords[T ~int | ~string](t *testing.T, say func(wording.Lang, T) string) {
	t.Helper()
	for _, value := range constants.Of[T](t) {
		en, ru := say(wording.English, value), say(wording.Russian, value)
		if en == "" || en == ru || strings.Contains(en+ru, wording.Missing) {
			t.Errorf("%T %v is worded as %q and %q", value, value, en, ru)
		}
	}
}

func TestEveryOutcomeOfAnInquiryHasWords(t *testing.T) {
	hasWords(t, func(l wording.Lang, e judge.Evidence) string { return Suspect(l, judge.Suspect{Evidence: e}) })
	hasWords(t, func(l wording.Lang, cause judge.NoLine) string {
		return NoLine(l, judge.Why{NoLine: cause, Oddity: judge.ReferenceVaries}) +
			Fix(l, judge.Fix{NoRepair: judge.NotTried, NoLine: cause})
	})
	hasWords(t, oddity)
	hasWords(t, func(l wording.Lang, cause judge.NoRepair) string {
		return Fix(l, judge.Fix{NoRepair: cause, NoLine: judge.LargeOnly})
	})
	hasWords(t, func(l wording.Lang, stage judge.WhyStage) string {
		return Progress(l, judge.WhyProgress{Stage: stage})
	})
}

func TestEvidenceHasItsCountsInTheirPlaces(t *testing.T) {
	failing, passing := judge.Share{Count: 7, Of: 9}, judge.Share{Count: 2, Of: 30}
	for evidence, want := range map[judge.Evidence]string{
		judge.MendsAll:    "A small change here makes all 39 small tests pass. Your program fails 9 of them.",
		judge.MendsSome:   "A small change here mends 7 of 9 failing tests, but breaks 2 of 30 passing ones.",
		judge.RunsInFails: "It runs in every failing test (9 checked), and in only 2 of 30 passing ones.",
	} {
		got := Suspect(wording.English, judge.Suspect{Evidence: evidence, Failing: failing, Passing: passing})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
