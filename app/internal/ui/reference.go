package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/picture"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/state/reference"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// referenceView shows what an own problem makes of the input and the output.
type referenceView struct {
	wording.Lang
	m       *reference.Machine
	problem *own.Machine

	hidesAnswerTo func(input text.Text) bool
}

// breakage may be of a sample, which may be another link's homework.
func (v referenceView) breakage(b *judge.Breakage) app.UI {
	if v.hidesAnswerTo(text.Of(b.Input)) {
		return hiddenBreakage(v.Lang, b)
	}
	return breakageView(v.Lang, b, v.problem.Rules(), false)
}

func (v referenceView) progress() string {
	switch m := v.m; m.Status {
	case reference.Working:
		if m.Preparation != nil {
			return preparationStatus(v.Lang, *m.Preparation)
		}
		return v.Say("Solving…")
	case reference.AwaitsJudging:
		return v.Say("The answer comes once Find my bug is done.")
	case reference.NoInput, reference.BadInput:
		if v.problem.Rules().Has(sheet.Interactor) {
			return noOutput(v.Lang)
		}
		return v.Say("The answer appears once the input is valid.")
	case reference.Held:
		return obstacleText(v.Lang, v.problem)
	case reference.BadFormat:
		return v.Say("The answer appears once the format is mended.")
	case reference.NoRuntime:
		return v.Say(
			"This copy of the site was built without C++ and Python. Save the problem, and use the command line.")
	case reference.Failed:
		return runtimeFailure(v.Lang, m.Reason)
	case reference.Interactive:
		return noOutput(v.Lang)
	case reference.Done:
		return ""
	default:
		return wording.Missing
	}
}

// outcome is what stands under the answer: its time, or why there is none.
func (v referenceView) outcome() app.UI {
	run, said := v.m.Run, app.UI(nil)
	timings := app.Dl().ID("timings").Class("measurements")
	switch {
	case v.m.Status == reference.Failed, v.m.Preparation != nil && v.m.Preparation.IsSlow:
		said = button("retry-answer", v.Say("Try again"), v.m.Retry)
	case v.m.Broken != nil:
		said = v.breakage(v.m.Broken)
	case run == nil:
	case !v.problem.Rules().Has(sheet.Reference) && v.problem.Rules().Has(sheet.Checker):
		said = when(!v.m.HasAnswer(), func() app.UI {
			return paragraph("quiet",
				v.Say("There is no reference to give an answer, but the checker judges any output."))
		})
	case !v.problem.Rules().Has(sheet.Reference):
		said = when(!v.m.HasAnswer(), func() app.UI {
			return paragraph("quiet", v.Say("Without a reference, only the samples have answers."))
		})
	case run.IsRefused:
		said = app.Div().Body(
			paragraph("message warning", v.Say("The reference refuses this input: an assertion fails.")),
			partLine(v.problem.Text(string(sheet.Reference)), run.Line))
	case run.IsTooHard:
		said = paragraph("message warning", v.Say("The reference gives no answer to this input ({0}). "+
			"It is too large for it, or the reference never ends.", v.Verdict(run.Verdict)))
	default:
		timings = timings.DataSet("solve", run.Time.Nanoseconds()).
			Body(measurement(v.Role(sheet.Reference), runTime(v.Lang, run.Time), v.Say("one run")))
	}
	return app.Div().Body(app.Div().ID("meaning").Role("status").Body(said), timings)
}

func (v referenceView) inputFault(input *field.Field) app.UI {
	if v.m.TestBroken != nil {
		return v.breakage(v.m.TestBroken)
	}
	return when(v.m.InputFault != nil, func() app.UI {
		return button("input-place", wording.Sentence(v.Pick(v.m.InputFault.Said)), func() {
			if fault := v.m.InputFault; fault != nil {
				input.SelectLine(fault.Line)
			}
		}).Class("message bad").Title(v.Say("Show this place in the input"))
	})
}

func (v referenceView) verdict(hasOutput bool) app.UI {
	view, checked := app.Div().ID("verdict").Role("status"), v.m.Checked
	switch {
	case v.problem.Rules().Has(sheet.Interactor):
		return view.Body(paragraph("message hint", noOutput(v.Lang)))
	case v.m.CheckBroken != nil:
		return view.Body(v.breakage(v.m.CheckBroken))
	case hasOutput && v.m.Status == reference.Held:
		return view.Body(paragraph("message hint", v.progress()))
	case checked == nil:
		return view.Body(awaitedVerdict(v.Lang, hasOutput))
	case checked.Verdict == judge.Passed:
		return view.DataSet("verdict", string(checked.Verdict)).
			Body(acceptedVerdict(v.Lang), checkerComment(v.Lang, checked))
	case checked.Verdict.IsInDoubt():
		return view.DataSet("verdict", string(checked.Verdict)).
			Body(paragraph("message warning", v.Doubt(nil, checked)), referenceLine(v.Lang, checked.Doubt))
	default:
		said := "✗ " + v.Finding(nil, checked, nil) + " " + v.ComparisonHint(checked)
		return view.DataSet("verdict", string(checked.Verdict)).Body(paragraph("message bad", said))
	}
}

func referenceLine(l wording.Lang, doubt judge.Doubt) app.UI {
	return when(doubt.Line > 0, func() app.UI { return paragraph("quiet", l.MendReference(doubt.Line)) })
}

// checkerComment is for an output that has passed: a finding has the comment in it.
func checkerComment(l wording.Lang, f *judge.Failure) app.UI {
	isUnsaid := f.Comment != "" && f.Verdict == judge.Passed
	return when(isUnsaid, func() app.UI { return paragraph("quiet", l.CheckerComment(f.Comment)) })
}

func (v referenceView) outline() app.UI {
	narration := v.Say("The input, as the format reads it.")
	if v.m.Outline == nil {
		narration = v.Say("The picture appears once the input fits the format.")
	}
	return app.Div().Body(
		app.P().ID("narration").Text(narration),
		app.Div().ID("picture").Role("group").Aria("labelledby", "narration").Body(when(v.m.Outline != nil, func() app.UI {
			return &picture.Outline{Lang: v.Lang, Input: v.m.Outline}
		})),
	)
}

func (v referenceView) generatorForm(isOpen bool) app.UI {
	submit := func(_ app.Context, e app.Event) {
		e.PreventDefault()
		v.m.Generate(browser.Element("size").Get("valueAsNumber").Int(), typedSeed())
	}
	return app.Form().ID("generator-form").Class("form").Hidden(!isOpen).OnSubmit(submit).Body(
		labelled(v.Say("Length"),
			app.Input().ID("size").Type("number").Required(true).Min(1).Max(5_000_000).Value("12")),
		seedInput(v.Lang),
		app.Button().ID("generate").Class("primary").Disabled(!v.m.CanGenerate(false)).Text(v.Say("Make the test")),
		button("run-generator", v.Say("Run the generator"), func() { v.m.Generate(0, typedSeed()) }).
			Hidden(!v.m.CanGenerate(true)),
		paragraph("quiet", v.Say("No list or word is longer than that, where the format's bounds allow it.")),
	)
}

// breakageView shows what a problem's own part broke on.
func breakageView(l wording.Lang, b *judge.Breakage, parts sheet.Sheet, isOfJudging bool) app.UI {
	role, said := wording.BrokenRole(b), wording.Sentence(l.BreakageReason(b))
	if isOfJudging {
		said = l.Breakage(b) + l.Say(" This says nothing of your solution.")
	}
	texts := []app.UI{
		paragraph("message warning", said), partLine(parts.Get(string(role)), b.Run.Line), offerToAdd(l, &b.Run),
	}
	add := func(title, content string) {
		if content != "" {
			texts = append(texts, app.Div().Body(app.H3().Text(title), programText(app.Text(beginning(l, text.Of(content), longText/10)))))
		}
	}
	if isOfJudging {
		add(l.Say("The input"), string(b.Input))
	}
	if b.Run.Dialogue != nil {
		texts = append(texts, transcriptView(l, b.Run.Dialogue, "transcript"))
	}
	if b.Kind == judge.ReferenceFailsTest || b.Kind == judge.ReferenceUnsteady {
		add(l.Say("The reference's output"), string(b.Run.Output))
		add(l.Say("The answer"), string(b.Answer))
	}
	// Every program is built under the solution's name.
	errors := l.ErrorOutput(&b.Run)
	for _, each := range language.InPage() {
		errors = strings.ReplaceAll(errors, each.FileName("solution"), each.FileName(string(role)))
	}
	add(l.Say("Error output"), errors)
	return app.Div().Class("breakage").Body(texts...)
}

func partLine(code string, number int) app.UI {
	lines := strings.Split(code, "\n")
	return when(number > 0 && number <= len(lines), func() app.UI {
		return div("to-line quoted", app.Span().Class("quiet").Text(number), app.Code().Text(text.Of(strings.TrimSpace(lines[number-1])).Excerpt(0, shortText)))
	})
}
