package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/page"
	"upsolve/app/internal/text"
	"upsolve/internal/wording"
)

// pageView hands each view its machine. A prerendered page has a sample in its input, and empty tabs.
func pageView(p *page.Page, isPrerendered bool) app.UI {
	l, problem := p.Frame.Lang, p.Frame.Problem
	sample, panels, own := "", map[frame.Tab]app.UI{}, ownCards{}
	hidesAnswerTo := func(input text.Text) bool { return !isPrerendered && p.HidesAnswerTo(input) }
	switch {
	case !isPrerendered:
		panels, own = panelViews(p), ownView{l, p.Own}.render(p.Frame, hidesAnswerTo)
	case !p.Frame.IsOwn():
		sample = problem.Samples[0].Input
	}
	statement := own.statement
	if !p.Frame.IsOwn() {
		statement = statementView(l, problem, p.Frame.IsHomework, hidesAnswerTo)
	} else if isPrerendered {
		statement = app.Details().ID("statement").Hidden(true)
	}
	// A warning of lost work stands right under the problem that the user has typed.
	isWorkAtRisk := !isPrerendered && p.Backup.MayBeCleared && p.Frame.IsOwn() && !p.Frame.IsHomework
	backupIf := func(isHere bool) app.UI {
		return app.Div().Body(when(isHere, func() app.UI { return backupView(l, p.Backup) }))
	}
	return app.Div().Class("page").Lang(string(l)).DataSet("problem", problem.ID).DataSet("tab", string(p.Frame.Tab)).
		OnDragOver(allowFileDrop).On("drop", dropInto(p.Fields.Input), app.EventScope("input")).
		Body(
			headerView(p.Frame),
			purposeView(p.Frame),
			app.Main().Class(layoutOf(p.Frame)).Body(
				bannersView(p.Frame, p.Drafts.IsSaving(), p.HasSlowWorker(),
					linkFaultView(l, p.Address, p.Fields.Input.Text().Len() > 0)),
				statement, own.door, own.library,
				div("panes", inputPane(l, p, sample), answerPane(l, p)),
				tabsView(p.Frame, panels),
				own.reference, own.parts,
				div("at-risk", backupIf(isWorkAtRisk)),
			),
			app.Footer().Body(
				backupIf(!isPrerendered && !isWorkAtRisk),
				app.Text(l.Say("Everything runs in this browser. Nothing you paste is sent anywhere. ")),
				app.A().ID("licences").Href("licences.txt").Target("_blank").Text(l.Say("Licences")),
			),
		)
}

// layoutOf gives the classes that keep the input and the output on one screen.
func layoutOf(m *frame.Machine) string {
	return classIf(m.IsHomework || m.IsAboutOutput, "paired") + classIf(m.IsHomework, " homework")
}

func inputPane(l wording.Lang, p *page.Page, prerendered string) app.UI {
	input, refusal := p.Fields.Input, p.Answer.Refusal
	var form, fault app.UI
	if own := (referenceView{l, p.Reference, p.Own, p.HidesAnswerTo}); p.Frame.IsOwn() {
		form, fault = own.generatorForm(p.Generate.IsOpen), own.inputFault(input)
	} else {
		form, fault = generatorForm(l, p.Generate), refusalView(l, p.Answer)
	}
	area := textArea(l, input, prerendered).Placeholder(l.Say("Type, paste or drop an input here")).
		Aria("describedby", "error").Aria("invalid", refusal != nil && !refusal.Unfinished() || p.Reference.InputFault != nil)
	return app.Section().Class("card").Body(
		div("toolbar",
			app.H2().Body(boxLabel(input, l.Say("Input"))),
			samplesView(l, p.Samples(), p.ShowSample),
			generatorToggle(l, p.Generate).Disabled(!p.Frame.IsStarted),
			fileButtons(l, input, "file"),
		),
		form,
		boxView(l, input, area),
		div("actions aside",
			button("input-download", l.Say("Download"), input.Download).Disabled(input.Text().Len() == 0)),
		app.Pre().Class("printed").Text(beginning(l, input.Text(), 2000)),
		recipeView(p.Generate),
		app.Div().ID("error").Aria("live", "polite").OnClick(selectRefusal(p.Answer, input.SelectPlace)).Body(
			spokenLinkFault(l, p.Address),
			troubleView(l, input),
			fault,
		),
		notesView(l, p.Answer),
		draftsView(l, input),
	)
}

func answerPane(l wording.Lang, p *page.Page) app.UI {
	var progress string
	var outcome app.UI
	switch own := (referenceView{l, p.Reference, p.Own, p.HidesAnswerTo}); {
	case p.Frame.IsHomework:
		outcome = homeworkView(l, p.Frame.IsInteractive(), p.Reveal)
	case p.Frame.IsOwn():
		progress, outcome = own.progress(), own.outcome()
	default:
		progress, outcome = answerProgress(l, p.Answer), app.Div().Body(meaningView(l, p.Answer), timingsView(l, p.Answer))
	}
	if !p.Frame.IsStarted {
		progress = l.Say("Loading the solver… You can type already.")
	}
	return app.Section().Class("card answer").Body(
		div("toolbar",
			app.H2().ID("answer-title").Text(l.Say("Answer")),
			div("actions", div("actions", answerButtons(l, p.Answer)...).Hidden(p.Frame.IsHomework), shareButton(l, p.Share)),
		),
		div("actions aside", homeworkSwitch(l, p.Share)).Hidden(p.Frame.IsHomework),
		div("result "+classIf(p.Frame.IsHomework, "withheld"),
			answerText(p.Answer),
			app.P().ID("progress").Class("quiet").Hidden(p.Answer.IsReady || p.Frame.HasSolverFailed).Text(progress),
		).Hidden(p.Frame.IsHomework && p.Frame.IsInteractive()),
		outcome,
		copiedView(l, p.Answer),
		shareView(l, p.Share, "shared", !p.Share.IsOfFinding),
	)
}

func panelViews(p *page.Page) map[frame.Tab]app.UI {
	l, tab := p.Frame.Lang, p.Frame.Tab
	_, blamedLine := p.Judging.Outcome()
	hasOutput := p.Fields.Output.Text().Len() > 0
	outputLabel := l.Say("What your program prints for the input above")
	var explanation, verdict app.UI
	if own := (referenceView{l, p.Reference, p.Own, p.HidesAnswerTo}); p.Frame.IsOwn() {
		explanation, verdict = ownExplainView(l, p.Explain, own.outline()), own.verdict(hasOutput)
	} else {
		explanation, verdict = explainView(l, p.Explain), checkView(l, p.Check, hasOutput, p.Fields.Output.SelectPlace)
	}
	if p.Frame.IsHomework {
		explanation = ownExplainView(l, p.Explain, nil)
		outputLabel, verdict = l.Say("Homework: your answer to the input above"), homeworkVerdict(l, p, verdict)
	}
	// Speed has a button of the id "stop" while its own tab is open.
	share := findingShareView(l, p.Share, p.Judging)
	findings := findingsView{l, p.Judging, p.Own, share, p.Frame.IsHomework, p.HidesAnswerTo}
	caveat := when(p.Frame.IsOwn() && p.Judging.Doubtful() == nil, ownView{l, p.Own}.guessWarning)
	results := judgingView(findings, tab != frame.Speed, obstacleText(l, p.Own), caveat, libraryView(l, p.Library))
	panels := map[frame.Tab]app.UI{
		frame.Explain: explanation,
		frame.Check:   outputView(l, p.Fields.Output, outputLabel, verdict),
		frame.Judge:   codeView(l, p.Code, p.Judging.Language.ID, blamedLine, languageChoice(l, "language", p.Judging.Language, p.Judging.SetLanguage), results),
	}
	if tab == frame.Speed && p.Frame.IsOwn() {
		panels[tab] = ownSpeedView(l, p)
	} else if tab == frame.Speed {
		panels[tab] = speedView(l, p)
	}
	return panels
}
