package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/running"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

func languageChoice(l wording.Lang, id string, chosen *language.Language, choose func(language.ID)) app.UI {
	var options []app.UI
	for _, each := range language.InPage() {
		options = append(options, option(string(each.ID), each.Name, each == chosen))
	}
	return choice(id, options, func(id string) { choose(language.ID(id)) }).Aria("label", l.Say("Programming language"))
}

// judgingView says obstacle if an own problem isn't ready, and puts caveat under any result, and library last.
func judgingView(findings findingsView, hasStop bool, obstacle string, caveat, library app.UI) app.UI {
	l, m := findings.Lang, findings.m
	done, total := m.Preparation.Done, m.Preparation.Total
	if m.Progress != nil {
		done, total = m.Progress.Done, m.Progress.Total
	}
	if total == 0 {
		done = 0
	}
	return div("results",
		div("form",
			button("judge", l.Say("Find my bug"), m.FindBug).Class("primary").Disabled(!m.CanRun()),
			button("run", l.Say("Run on the input"), m.RunOnInput).Disabled(!m.CanRun()),
			checksSwitch(l, m),
			when(hasStop, func() app.UI { return button("stop", l.Say("Stop"), m.Stop).Disabled(!m.IsBusy()) }),
		),
		definesView(l, m),
		div("actions",
			progressBar(l.Say("Progress"), done, total).Hidden(!m.IsBusy()),
			app.P().ID("judge-status").Role("status").Aria("busy", m.IsBusy()).Text(judgingStatus(l, &m.Findings, obstacle)),
		),
		app.Div().Class("scrolling").TabIndex(0).Role("region").Aria("label", l.Say("Results")).
			Body(findings.render(), app.Div().Body(caveat), termsView(l, m), library),
	)
}

func checksSwitch(l wording.Lang, m *judging.Machine) app.UI {
	return checkbox("checks", l.Say("Checks"), m.WantsChecks, m.SetChecks).Hidden(!m.Language.HasChecks()).
		Title(l.Say("Also run a build that stops at an overflow, a bad index and the like"))
}

func judgingStatus(l wording.Lang, f *judging.Findings, obstacle string) string {
	switch f.Status {
	case judging.Idle:
		return ""
	case judging.NoCode:
		return l.Say("Paste or open your solution first.")
	case judging.NoProblem:
		return obstacle
	case judging.BadDefines:
		return l.Say("Mend the defines first.")
	case judging.Preparing:
		return preparationStatus(l, f.Preparation)
	case judging.Running:
		if f.Progress != nil {
			return wording.Sentence(l.Progress(*f.Progress))
		}
		return l.Say("Running…")
	case judging.Stopped:
		return l.Say("Stopped.")
	case judging.Failed:
		return runtimeFailure(l, f.Reason)
	case judging.SearcherFailed:
		return l.Say("The search for bugs failed to load, or stopped; this is not your code's fault. " +
			"Check the connection and try again. If the page offers an update, take it first.")
	default:
		return wording.Missing
	}
}

func runtimeFailure(l wording.Lang, reason string) string {
	if reason == running.NoMemory {
		return l.Say("The browser has run out of memory, so there is no verdict. " +
			"Close other tabs or reload this one, and try again.")
	}
	if detail, isDownload := strings.CutPrefix(reason, running.NoDownload); isDownload {
		return l.Say("The runtime couldn't be downloaded. Check the connection and try again. {0}", detail)
	}
	return l.Say("The runtime has stopped; this is not your code's fault. Try again. {0}", reason)
}

func preparationStatus(l wording.Lang, p running.Preparation) string {
	said := preparationStep(l, p)
	if p.IsSlow {
		said += l.Say(" It is still at work. A slow or busy device may need several minutes.")
	}
	if p.Role != "" && p.Role != sheet.Solution {
		return l.Say("Preparing {0}. {1}", l.Role(p.Role), said)
	}
	return said
}

func preparationStep(l wording.Lang, p running.Preparation) string {
	switch p.Step {
	case running.Starting:
		return l.Say("Starting…")
	case running.Downloading:
		return l.Say("Downloading: {0} of {1}…", l.Size(p.Done), l.Size(p.Total))
	case running.Compiling:
		return l.Say("Compiling…")
	case running.CompilingChecked:
		return l.Say("Compiling with checks…")
	default:
		return wording.Missing
	}
}

// termsView says what pressing the buttons will cost, and how the code is timed.
func termsView(l wording.Lang, m *judging.Machine) app.UI {
	if !m.CanRun() {
		return app.Div().ID("terms").Body(
			paragraph("message warning", l.Say("This copy of the site was built without C++ and Python. "+
				"The command line does the same, for any language:")),
			judgeCommand(m),
		)
	}
	download := ""
	if m.WasLanguageNoticed {
		download = l.Say("This code looks like {0}, so that is now the language. ", m.Language.Name)
	}
	download += downloadNotice(l, m.Download, m.Language.Name)
	if m.Download.Bytes > 0 && m.Language.ID == language.Cpp {
		download += l.Say("That download may start as soon as you paste C++. ")
	}
	return app.P().ID("terms").Class("quiet").Body(
		app.Strong().Text(download),
		app.Text(l.Say("Code runs slower in a browser, so a test gets {0}: {1} times the judge's limit.",
			l.Duration(m.TimeLimit()), m.Language.Slowdown)),
	)
}

func downloadNotice(l wording.Lang, d running.Download, language string) string {
	size := l.Size(d.Bytes)
	switch {
	case d.Bytes == 0:
		return ""
	case d.WorksOffline:
		return l.Say("The first run downloads {0} for {1}, and keeps it for offline use. ", size, language)
	case d.IsKept:
		return l.Say("The first run downloads {0} for {1}, and keeps it. The page can't open offline here. ",
			size, language)
	default:
		return l.Say("{1} needs a download of {0}. This browser's storage is blocked, so each visit may repeat it. ",
			size, language)
	}
}

func judgeCommand(m *judging.Machine) app.UI {
	problem := "./problem"
	if builtIn := m.Problem.Solver(); builtIn != nil {
		problem = builtIn.ID
	}
	return app.Pre().Class("wrapped").Text("upsolve judge " + problem + " " + m.Language.FileName("solution"))
}
