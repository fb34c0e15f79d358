package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/wording"
)

type findingsView struct {
	wording.Lang
	m          *judging.Machine
	own        *own.Machine // takes the answer to a doubt
	share      app.UI       // stands under a finding
	isHomework bool

	hidesAnswerTo func(input text.Text) bool
}

func (v findingsView) render() app.UI {
	m := v.m
	var parts []app.UI
	switch {
	case m.Refusal() != nil:
		parts = v.refusal(m.Refusal())
	case m.Report != nil && m.Report.Broken != nil:
		parts = []app.UI{v.breakage(m.Report.Broken)}
	case m.Single != nil:
		parts = v.single(m.Single)
	case m.Failure != nil:
		parts = v.failure(m.Failure)
	case m.Report != nil && m.Report.Undecided == nil:
		parts = []app.UI{paragraph("message good", "✓ "+v.AllPassed(m.Report))}
	}
	if m.Report != nil {
		parts = append(parts, v.remarks(m.Report)...)
	}
	if m.Program.Defines != "" && len(parts) > 0 {
		parts = append(parts,
			paragraph("message note", v.Say("This run had {0}; Find my bug doesn't.", m.Program.Defines)))
	}
	if added := v.addedSample(); added != nil {
		parts = append(parts, added)
	}
	// Warnings come second, since they often name the cause of a failure that has no line.
	first := min(len(parts), 1)
	findings := app.Div().ID("findings").Aria("live", "polite").Body(
		app.Div().Body(when(m.IsOld && m.Prepared != nil && len(parts)+len(m.Tests) > 0, v.oldNote)),
		div(classIf(m.IsOld, "old"), app.Div().Body(parts[:first]...), v.warnings(), app.Div().Body(parts[first:]...), v.rewrites()),
	)
	verdict, line := m.Outcome()
	if verdict != "" {
		findings = findings.DataSet("verdict", string(verdict))
	}
	if line > 0 {
		findings = findings.DataSet("line", line)
	}
	return app.Div().Body(findings, div(classIf(m.IsOld, "old"), when(len(m.Tests) > 0, v.tests)))
}

func (v findingsView) breakage(b *judge.Breakage) app.UI {
	if v.isHomework || v.hidesAnswerTo(text.Of(b.Input)) {
		return hiddenBreakage(v.Lang, b) // its reasons quote the reference's output and code
	}
	return breakageView(v.Lang, b, v.m.Sheet, true)
}

func (v findingsView) oldNote() app.UI {
	return paragraph("message warning",
		v.Say("This result is old: the code, the problem, the library or a setting has changed since. "+
			"Run it again."))
}

func (v findingsView) refusal(result *judge.Result) []app.UI {
	if result.Verdict != judge.CompileError {
		return v.undecided(result)
	}
	said := v.Say("The code doesn't compile{0}.", v.Cause(result))
	parts := []app.UI{v.headline(said, result.Line), v.linked(v.ErrorOutput(result))}
	if v.m.Language.ID == language.Cpp {
		parts = append(parts, paragraph("quiet", v.Say("This compiler is Clang. If GCC accepts the code, "+
			"the difference is this runtime's; judge it on your own machine:")), judgeCommand(v.m))
	}
	return parts
}

// remarks is what a report has besides its main failure.
func (v findingsView) remarks(report *judge.Report) (parts []app.UI) {
	if f := report.Undecided; f != nil && f.Verdict.IsInDoubt() {
		parts = v.doubt(f)
	} else if f != nil && f.Shortage.Cause != "" {
		parts = []app.UI{paragraph("message warning", v.Shortage(f))}
	} else if f != nil {
		parts = v.undecided(&f.Result)
	}
	if f := report.TooSlow; f != nil {
		parts = append(parts, paragraph("message warning", v.timeOut(f)+" "+v.origin(f)), v.whySlow(f))
	}
	if len(report.Subtasks) > 0 {
		parts = append(parts, v.score(report))
	}
	return parts
}

func (v findingsView) undecided(result *judge.Result) []app.UI {
	if result.Verdict == judge.TooBusy {
		return []app.UI{paragraph("message warning", v.Busy())}
	}
	if canAdd(result) {
		return []app.UI{
			paragraph("message warning", v.Say("The browser can't run {0}. That is not a bug found in your code.",
				v.Limit(result))),
			v.quotedLine(result.Line), offerToAdd(v.Lang, result), v.errorOutput(result),
			paragraph("quiet", v.Say("Or judge it on your own machine:")), judgeCommand(v.m),
		}
	}
	said := v.Say("The browser can't run {0}. That is this runtime's limit, not a bug found in your code. "+
		"To judge it on your own machine:", v.Limit(result))
	if result.Limit == judge.Recursion {
		said = v.Say("Can't tell: the recursion is too deep for this browser, whose stack is smaller and slower " +
			"than a judge's. There it may end well, or in a stack overflow or a time-out. " +
			"To find out on your own machine:")
	}
	return []app.UI{paragraph("message warning", said), judgeCommand(v.m), v.quotedLine(result.Line), v.errorOutput(result)}
}

func (v findingsView) warnings() app.UI {
	var rows []app.UI
	if prepared := v.m.Prepared; prepared != nil {
		for _, warning := range prepared.Warnings {
			rows = append(rows, app.P().Class("message warning").Body(
				app.Text(v.Say("The compiler warns, ")), v.lineLink(warning.Line),
				app.Text(": "+v.Warning(warning)+".")))
		}
		verdict, _ := v.m.Outcome()
		if v.m.Program.WantsChecks && !prepared.HasChecks && verdict == judge.Passed {
			rows = append(rows,
				paragraph("message note", v.Say("The checked build couldn't be made, so faults go unnoticed.")))
		}
	}
	return app.Div().Body(rows...)
}

func (v findingsView) rewrites() app.UI {
	return when(v.m.Prepared != nil && len(v.m.Prepared.Rewrites) > 0, func() app.UI {
		rows := []app.UI{app.H3().Text(v.Say("Rewritten for this compiler, with the same meaning"))}
		for _, rewrite := range v.m.Prepared.Rewrites {
			rows = append(rows, app.Pre().Class("wrapped").Body(v.lineLink(rewrite.Line), app.Text("\n− "+rewrite.Before+"\n+ "+rewrite.After)))
		}
		return app.Div().ID("rewrites").Body(rows...)
	})
}
