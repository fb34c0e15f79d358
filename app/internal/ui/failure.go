package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

func (v findingsView) failure(f *judge.Failure) []app.UI {
	// Scripts wait for this id, and expect the shrunk input in it.
	id, origin := "counterexample", v.origin(f)
	if !v.m.IsFinal {
		id = "first-failure"
	}
	if !v.m.IsFinal && v.m.IsBusy() {
		origin += v.Say(" Looking for a smaller one…")
	}
	parts := v.cause(f)
	if f.Verdict == judge.TimeOut && v.m.IsFinal && f.Mishap() == "" {
		parts = append(parts, v.whySlow(f))
	}
	return append(parts,
		app.H3().Text(v.Say("The failing input")),
		button(id, beginning(v.Lang, text.Of(f.Input), shortText), v.m.ChooseFailure).Class("counterexample").
			Title(v.Say("Load this input")),
		v.outputs(f),
		v.errorOutput(&f.Result),
		paragraph("quiet", origin),
		button("load-failure", v.loadLabel(), v.m.ChooseFailure).Class("primary"),
		app.Div().Body(v.why(f)),
		v.share,
	)
}

// why is the place that web/why/ fills, once the judging has left the failure with it and has ended.
func (v findingsView) why(f *judge.Failure) app.UI {
	m := v.m
	if m.IsBusy() || m.Prepared == nil {
		return nil
	}
	return app.Elem("upsolve-why").DataSet("handle", m.Prepared.Handle).DataSet("lang", string(v.Lang)).
		DataSet("old", classIf(m.IsOld, "1")).DataSet("homework", classIf(v.isHomework, "1")).
		DataSet("withheld", classIf(v.isWithheld(f), "1")).DataSet("edits", m.Edits)
}

func (v findingsView) origin(f *judge.Failure) string {
	titled := *f
	if title := v.TestTitle(v.m.Problem.Entry(), f.Test); title != f.Test {
		titled.Test = "«" + title + "»"
	}
	return v.FailureOrigin(&titled)
}

func (v findingsView) loadLabel() string {
	if v.m.Sheet.Has(sheet.Interactor) {
		return v.Say("Load into the input")
	}
	if v.isHomework {
		return v.Say("Load into the input and Check")
	}
	return v.Say("Load into the input, Check and Explain")
}

func (v findingsView) whySlow(f *judge.Failure) app.UI {
	return button("why-slow", v.Say("Why is it slow?"), v.m.ChooseTimeOut).Class("primary").
		Hidden(v.isHomework || f.Hang != "" || f.Source == judge.Colliding && f == v.m.Failure) // its cause is said
}

// isWithheld reports whether the answer to a run's input is the homework's.
func (v findingsView) isWithheld(f *judge.Failure) bool {
	if f.Dialogue != nil { // it has no answer to give away
		return false
	}
	return v.isHomework && v.m.IsOnPagesInput(f) || v.hidesAnswerTo(text.Of(f.Input))
}

// cause says what went wrong, and how sure that is.
func (v findingsView) cause(f *judge.Failure) []app.UI {
	if v.isWithheld(f) && f.Verdict.IsOfOutput() {
		return []app.UI{v.headline(notRight(v.Lang), 0)}
	}
	if v.isWithheld(f) && f.Verdict.IsInDoubt() {
		return []app.UI{noSureAnswer(v.Lang)}
	}
	reason := v.Finding(v.m.Problem.Solver(), f, v.m.FileLines)
	if f.Verdict == judge.TimeOut && f.Mishap() == "" {
		reason = v.timeOut(f)
	}
	parts := []app.UI{v.headline("✗ "+reason, v.m.BlamedLine(&f.Result))}
	if f.Verdict == judge.Faulty {
		parts = append(parts, paragraph("quiet",
			v.FaultNote(f, v.m.Program.Code.String())+v.Say(" The checks can be switched off above.")))
	}
	if hint := v.ComparisonHint(f); v.m.Problem.Solver() == nil && f.Verdict == judge.WrongAnswer && hint != "" {
		parts = append(parts, paragraph("quiet", hint))
	}
	return parts
}

func (v findingsView) timeOut(f *judge.Failure) string {
	if f.Source == judge.Colliding {
		return v.Finding(nil, f, nil)
	}
	if f.Hang != "" {
		return v.Say("Time-out: still running after {0}. {1}.", v.Duration(v.m.TimeAllowed), v.Hang(f.Hang))
	}
	if f.Waited > 0 {
		return v.Say("Time-out: still running after {0}, which is more than PyPy could make up.", v.Duration(f.Waited))
	}
	return v.Say("Time-out: still running after {0}, which is {1} times the judge's limit. A browser is slower than the judge, so this is a strong hint, not proof.",
		v.Duration(v.m.TimeAllowed), v.m.Language.Slowdown)
}

func (v findingsView) outputs(f *judge.Failure) app.UI {
	if f.Dialogue != nil {
		return v.dialogue(f)
	}
	yours, right := v.Say("Your output"), v.Say("A right answer")
	if f.IsAnswerInDoubt {
		right = v.Say("The reference's output")
	}
	if f.Verdict == judge.TimeOut {
		yours = v.Say("Printed before it was stopped")
		return when(len(f.Output) > 0, func() app.UI { return v.titled(yours, text.Of(f.Output)) })
	}
	if f.Disagreement != nil && !f.Disagreement.IsRight && (f.HasNoAnswer || !v.isWithheld(f)) {
		return v.bothOutputs(f)
	}
	if len(f.Answer) == 0 || v.isWithheld(f) || f.Verdict == judge.Passed {
		return v.titled(yours, text.Of(f.Output))
	}
	d := f.Difference
	if d == nil {
		return div("pair", v.titled(yours, text.Of(f.Output)), v.titled(right, text.Of(f.Answer)))
	}
	return app.Div().Body(
		div("pair", v.around(yours, f.Output, d.Output), v.around(right, f.Answer, d.Answer)),
		when(len(f.Answer) > shortText, func() app.UI { return paragraph("quiet", v.Difference(d)) }),
	)
}

func (v findingsView) single(run *judging.Single) []app.UI {
	finished := v.Say("The program finished in {0}, with {1}.", runTime(v.Lang, run.Time), v.Memory(max(run.Memory, 1)))
	var parts []app.UI
	verdict := run.Verdict
	if run.HasNoAnswer && verdict == judge.Passed {
		verdict = ""
		why := v.Say(" The reference is too slow for this input, so the output isn't checked.")
		if v.m.Sheet != nil && !v.m.Sheet.Has(sheet.Reference) {
			why = " " + v.Say("Without a reference, only the samples have answers.")
		}
		finished += why
	}
	switch verdict {
	case judge.RuntimeLimit, judge.TooBusy:
		return v.undecided(&run.Result)
	case judge.Skipped:
		said := v.Say("A dialogue needs a hidden input that keeps to the format. Type or generate one under “Input”.")
		return []app.UI{paragraph("message note", said)}
	case judge.Depends, judge.Unconfirmed:
		parts = []app.UI{v.question(run.Failure, nil), paragraph("quiet", finished)}
	case judge.Passed:
		parts = []app.UI{paragraph("message good", "✓ "+v.Say("Right on this input. ")+finished)}
	case "":
		parts = []app.UI{paragraph("message", finished)}
	case judge.WrongAnswer, judge.WrongFormat:
		parts = append(v.cause(run.Failure), paragraph("quiet", finished))
	default:
		parts = v.cause(run.Failure)
	}
	if !run.IsJudged {
		parts = append(parts,
			paragraph("message note", v.Say("There is no verdict, since the judge would never give this input.")))
	}
	return append(parts,
		app.H3().Text(v.Say("The input")),
		programText(app.Text(beginning(v.Lang, run.Given, shortText))),
		v.outputs(run.Failure),
		v.errorOutput(&run.Result),
		checkerComment(v.Lang, run.Failure),
		button("check-run", v.Say("Check this output"), v.m.ChooseOutput).Disabled(len(run.Output) == 0).
			Hidden(run.Dialogue != nil),
		v.why(run.Failure),
	)
}
