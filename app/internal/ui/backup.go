package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/backup"
	"upsolve/internal/wording"
)

func backupView(l wording.Lang, m *backup.Machine) app.UI {
	said := l.Say("Your problems and solutions are kept only in this browser.")
	if m.MayBeCleared {
		said = l.Say("This browser may erase your work. “Save everything” makes a backup.")
	}
	return app.Div().ID("backup").Body(
		div("strip note",
			app.P().Role("status").Text(said),
			button("backup-save", l.Say("Save everything"), m.Save),
			fileButton("backup-file", l.Say("Open a backup"), ".zip", m.Open),
		),
		app.Div().ID("backup-status").Role("status").
			Body(append(libraryOutcome(l, m.Library), backupOutcome(l, m.Outcome))...),
	)
}

func backupOutcome(l wording.Lang, outcome backup.Outcome) app.UI {
	switch {
	case outcome.IsLoading:
		return paragraph("message note", l.Say("Loading…"))
	case outcome.Trouble != "":
		return paragraph("message bad", outcome.Trouble)
	case outcome.Changed > 0:
		said := l.Say("Problems restored: {0}.", outcome.Changed)
		if outcome.HasTextAside {
			said += l.Say(" Where a box had a text already, the backup's is under Earlier drafts.")
		}
		return paragraph("message good", said)
	case outcome.IsOpened && outcome.Library.Taken == nil && outcome.Library.Notes == nil:
		return paragraph("message good", l.Say("All that this backup holds is here already."))
	default:
		return nil
	}
}
