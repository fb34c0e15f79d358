//go:build !js

package ui

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/page"
	"upsolve/app/internal/state/reference"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/state/twin"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver/catalog"
)

func opened(link permalink.Link) (*page.Page, *twin.Tab) {
	address, _ := permalink.Codec{}.Encode("", link)
	tab := twin.NewProfile().Open(address[1:])
	p := page.New(tab, wording.English, link.Problem)
	p.Start()
	p.Address.Follow()
	tab.Settle()
	return p, tab
}

func TestHomeworkGivesNothingAway(t *testing.T) {
	input := []byte("3 1\n4242 4242 8")
	p, tab := opened(permalink.Link{Problem: catalog.Find("cutting-out"), Input: input, IsHomework: true})
	tab.Runner.Program = func(string) string { return "8" }
	p.Fields.Output.Edited(text.Of("8"), true)
	p.Code.Edited(text.Of("print(8)"), true)
	p.Judging.RunOnInput()
	tab.Settle()
	spoilers := []string{"2 copies", "runs out", "A right answer", "A hint", "A solution in", "<svg class=\"\""}
	for _, isShown := range []bool{false, true} {
		markup := app.HTMLString(pageView(p, false))
		for _, spoiler := range spoilers {
			if strings.Contains(markup, spoiler) != isShown {
				t.Errorf("%s: shown is %t", spoiler, !isShown)
			}
		}
		p.Reveal()
	}
}

func TestHomeworkAsksToRunItsCodeOnceAndWhereTheStudentIs(t *testing.T) {
	parts := sheet.Sheet{{Name: "reference", Text: "print(1)"}, {Name: sheet.Reference.Language(), Text: "python"}}
	p, _ := opened(permalink.Link{Problem: sheet.Problem, Sheet: parts, Input: []byte("4"), IsHomework: true})
	for tab, isInVerdict := range map[frame.Tab]bool{frame.Check: true, frame.Judge: false} {
		p.Frame.Show(tab)
		markup := app.HTMLString(pageView(p, false))
		_, fromVerdict, _ := strings.Cut(markup, `id="verdict"`)
		if strings.Count(markup, `id="trust"`) != 1 || strings.Contains(fromVerdict, `id="trust"`) != isInVerdict {
			t.Errorf("tab %s: the button must be there once, and in the verdict: %t", tab, isInVerdict)
		}
	}
}

func TestAFindingOnAHomeworksInputHasNoAnswerWhateverTheBoxShows(t *testing.T) {
	const input, answer = "1 1\n31337\n", "the answer"
	p, _ := opened(permalink.Link{Problem: catalog.Find("cutting-out"), Input: []byte(input), IsHomework: true})
	p.ShowSample(0)
	p.Judging.Prepared = &running.Prepared{}
	for failing, isShown := range map[string]bool{input: false, "1 1\n5\n": true} {
		p.Judging.Failure = &judge.Failure{Input: []byte(failing), Answer: []byte(answer)}
		p.Judging.Failure.Verdict = judge.Crash
		if strings.Contains(app.HTMLString(pageView(p, false)), ">"+answer+"<") != isShown {
			t.Errorf("the answer to %q: shown must be %v", failing, isShown)
		}
	}
}

func TestAStatementHidesTheAnswerOfASampleThatIsHomework(t *testing.T) {
	problem := catalog.Find("cutting-out")
	p, _ := opened(permalink.Link{Problem: problem, Input: []byte(problem.Samples[0].Input), IsHomework: true})
	for _, isShown := range []bool{false, true} {
		markup := app.HTMLString(pageView(p, false))
		for i, sample := range problem.Samples {
			if strings.Contains(markup, "<td>"+strings.TrimSpace(sample.Answer)+"</td>") != (isShown || i > 0) {
				t.Errorf("sample %d, revealed %t", i+1, isShown)
			}
		}
		p.Reveal()
	}
}

func TestAnOwnProblemHidesASamplesAnswerAndWhyItIsBroken(t *testing.T) {
	parts := sheet.Sheet{{Name: "sample-1", Text: "4\n"}, {Name: "answer-1", Text: "8\n"}}
	p, _ := opened(permalink.Link{Problem: sheet.Problem, Sheet: parts, Input: []byte("4"), IsHomework: true})
	hiddenAnswer := regexp.MustCompile(`<div hidden>(\s*<[^>]*>)*Its answer`)
	expectShown := func(when string, isShown bool) {
		p.Judging.Prepared = &running.Prepared{}
		p.Judging.Report = &judge.Report{Broken: &judge.Breakage{
			Kind: judge.ReferenceFailsTest, Input: []byte("4\n"), Answer: []byte("the answer"),
		}}
		p.Reference.Status, p.Reference.Broken = reference.Done, p.Judging.Report.Broken
		markup := app.HTMLString(pageView(p, false))
		if strings.Contains(markup, ">the answer<") != isShown || hiddenAnswer.MatchString(markup) == isShown {
			t.Errorf("%s: shown must be %t in %s", when, isShown, markup)
		}
	}
	expectShown("homework", false)
	p.Frame.IsHomework = false // as after an ordinary link
	expectShown("another input", false)
	p.Reveal()
	expectShown("revealed", true)
}

func TestHomeworkShowsItsStatementWithoutTheAnswer(t *testing.T) {
	const statement = "Doubling\n\nDouble $n$ for \\$5, `<q>`.\n\nInput\n\nOne integer $n$.\n\n" +
		"Output\n\nTwice that.\n\nExamples\n\nInput\n2121\n\nOutput\n4242\n\nNote\n\nAdding gives 4242.\n"
	parts := sheet.Sheet{{Name: sheet.Statement, Text: statement}}
	for input, hidesAnswer := range map[string]bool{"2121": true, "7": false} {
		p, _ := opened(permalink.Link{Problem: sheet.Problem, Sheet: parts, Input: []byte(input), IsHomework: true})
		markup := app.HTMLString(pageView(p, false))
		for _, shown := range []string{`data-tex="n"`, "for $5, ", "<code>&lt;q&gt;", "<td>2121</td>"} {
			if !strings.Contains(markup, shown) {
				t.Errorf("the statement lacks %s", shown)
			}
		}
		hidesBox := regexp.MustCompile(`<div hidden>(\s*<[^>]*>)*The statement<`).MatchString(markup)
		if strings.Contains(markup, "4242") == hidesAnswer || !hidesBox {
			t.Errorf("homework %s: the answer must be hidden: %t; the box is hidden: %t", input, hidesAnswer, hidesBox)
		}
	}
}
