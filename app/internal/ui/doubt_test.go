//go:build !js

package ui

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

func TestUnreadSentencesStandBesideAnyDoubtButOneOnASample(t *testing.T) {
	parts := sheet.Sheet{{Name: sheet.Format, Text: "n\n1 <= n <= 9\n" + sheet.UnreadMark + "It is lucky.\n"}}
	p, _ := opened(permalink.Link{Problem: sheet.Problem, Sheet: parts})
	p.Judging.Sheet = parts
	v := findingsView{Lang: wording.English, m: p.Judging, own: p.Own, hidesAnswerTo: p.HidesAnswerTo}
	for _, kind := range []judge.DoubtKind{judge.OtherAnswer, judge.ReferenceInexact, judge.LetterCase} {
		for source, isShown := range map[judge.Source]bool{judge.Random: true, judge.Fixed: false} {
			f := &judge.Failure{Input: []byte("4\n"), Source: source}
			f.Verdict, f.Doubt = judge.Unconfirmed, judge.Doubt{Kind: kind, Verdict: judge.WrongAnswer}
			markup := app.HTMLString(app.Div().Body(v.doubt(f)...))
			for part, isWanted := range map[string]bool{
				"It is lucky.": isShown, "reject-input": isShown, "its line": false,
				"confirm-answer": kind == judge.ReferenceInexact,
			} {
				if strings.Contains(markup, part) != isWanted {
					t.Errorf("%s on a %s test: %q must be shown: %t", kind, source, part, isWanted)
				}
			}
		}
	}
}
