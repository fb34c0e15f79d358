//go:build !js

package ui

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/running"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
)

func TestInteractiveHomeworkHasItsDialogueAndNoAnswer(t *testing.T) {
	const statement = "Guess\n\nThis is an interactive problem.\n\nInput\n\nOne integer $n$.\n\n" +
		"Output\n\nAsk.\n\nExample\n\nInput\n2121\n\nOutput\n? 4242\n\nNote\n\nIt asks once.\n"
	parts := sheet.Sheet{
		{Name: sheet.Statement, Text: statement}, {Name: sheet.Interactive, Text: sheet.Yes},
		{Name: "sample-1", Text: "7 3\n"},
	}
	for _, input := range []string{"7 3", "9 9"} {
		p, _ := opened(permalink.Link{Problem: sheet.Problem, Sheet: parts, Input: []byte(input), IsHomework: true})
		if p.Frame.Tab != frame.Judge || len(p.Frame.Tabs()) != 1 {
			t.Errorf("it opens on %s, of %s", p.Frame.Tab, p.Frame.Tabs())
		}
		p.Judging.Prepared = &running.Prepared{}
		p.Judging.Report = &judge.Report{Broken: &judge.Breakage{Kind: judge.Interactive}}
		markup := app.HTMLString(pageView(p, false))
		for said, isShown := range map[string]bool{
			"2121": true, "? 4242": true, "It asks once.": true, "has no interactor": true,
			"<td>7 3": false, "the answer is hidden": false, "Reveal the answer": false,
		} {
			if strings.Contains(markup, said) != isShown {
				t.Errorf("homework %s: %q must be shown: %t", input, said, isShown)
			}
		}
	}
}

func TestSeveralAnswersPointToTheCheckerUntilThereIsOne(t *testing.T) {
	const statement = "Divisor\n\nInput\n\nOne integer $n$ ($1 \\le n \\le 9$).\n\nOutput\n\n" +
		"Print a divisor. If there are several, print any of them.\n\nExample\n\nInput\n4\n\nOutput\n2\n"
	for checker, isAsked := range map[string]bool{"": true, sheet.UnfinishedPython: true, "exit(0)": false} {
		parts := sheet.Sheet{{Name: sheet.Statement, Text: statement}, {Name: sheet.SeveralAnswers, Text: sheet.Yes}}
		if checker != "" {
			parts = append(parts, sheet.Sheet{
				{Name: "checker", Text: checker}, {Name: sheet.Checker.Language(), Text: "python"},
			}...)
		}
		p, _ := opened(permalink.Link{Problem: sheet.Problem, Sheet: parts})
		markup := app.HTMLString(pageView(p, false))
		for _, said := range []string{`id="write-checker"`, "write a checker, further down"} {
			if strings.Contains(markup, said) != isAsked {
				t.Errorf("checker %q: %s must be shown: %t", checker, said, isAsked)
			}
		}
	}
}
