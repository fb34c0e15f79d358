package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// ownView shows the user's own problems. Its boxes stay in the page while a built-in problem is open.
type ownView struct {
	wording.Lang
	m *own.Machine
}

// ownCards are the parts of the page that an own problem fills. 7-own.css puts them in order.
type ownCards struct{ statement, door, library, reference, parts app.UI }

func (v ownView) render(page *frame.Machine, hidesAnswerTo func(text.Text) bool) ownCards {
	isOpen, isHomework := page.IsOwn(), page.IsHomework
	var cards ownCards
	hidesStatement := isHomework
	if isOpen {
		samples, hidesAnAnswer := v.samplesToShow(hidesAnswerTo)
		cards.statement = v.statement(isHomework, samples, hidesAnAnswer)
		hidesStatement = isHomework || hidesAnAnswer && v.m.HasStatement()
	}
	cards.door = v.door(page, hidesStatement)
	cards.library = app.Section().ID("own-library").Class("card").Hidden(!isOpen).Body(
		div("toolbar", v.line(sheet.Title, v.Say("Untitled")),
			when(isOpen, func() app.UI { return v.library(isHomework) })),
		when(isOpen, v.notices),
	)
	cards.reference = app.Div().ID("own-reference").Hidden(!isOpen || isHomework).Body(
		app.Section().Class("card").Body(v.program(sheet.Reference, v.Say("The reference"), v.aboutReference())),
		when(isOpen && !hidesStatement, v.summary),
	)
	cards.parts = app.Section().ID("own-parts").Class("card").Hidden(!isOpen).Body(
		app.Details().ID("parts").Open(v.m.IsUnfolded && !isHomework).Body(
			app.Summary().Text(v.Say("The samples, the format and the limits")),
			div("parts", v.samples(hidesAnswerTo(v.m.Sample.Text())), v.format(), v.settings()),
		),
		v.helpers().Hidden(isHomework),
		paragraph("message note", v.Say("In homework, the problem's code is hidden.")).Hidden(!isHomework),
	)
	return cards
}

func (v ownView) aboutReference() string {
	if v.m.IsInteractive() {
		return v.Say("Optional: an accepted solution.\nIt shows that the interactor\ncan be satisfied.")
	}
	return v.Say("A brute force or an accepted\nsolution, if you have one.\nIt may be slow. Without it or\n" +
		"a checker, a wrong answer may\ngo unseen. An assert in it\nskips an input.")
}

func (v ownView) titleOf(entry own.Entry) string {
	title := cmp.Or(entry.Title, v.Say("Untitled"))
	if entry.IsCopy() {
		title = v.Say("{0} (from a backup)", title)
	}
	if entry.IsFromLink() {
		return v.Say("{0} (from a link)", title)
	}
	return title
}

func (v ownView) library(isHomework bool) app.UI {
	var options []app.UI
	for _, entry := range v.m.Entries() {
		if !entry.IsDeleted {
			options = append(options, option(entry.ID, v.titleOf(entry), entry.ID == v.m.ID))
		}
	}
	return div("actions",
		choice("own-list", options, v.m.Switch).Aria("label", v.Say("Your problems")).Hidden(len(options) < 2),
		button("own-new", v.Say("New"), v.m.Add),
		fileButton("own-file", v.Say("Open zip"), ".zip", v.m.OpenZip),
		button("own-save", v.Say("Save as zip"), v.m.SaveZip).Disabled(v.m.IsBlank() || isHomework),
		button("own-delete", v.Say("Delete"), v.m.Delete),
	)
}

func (v ownView) notices() app.UI {
	said, tone := v.m.Trouble, "bad"
	switch {
	case v.m.IsLoading:
		said, tone = v.Say("Loading…"), "note"
	case v.m.Restored > 0:
		said, tone = v.Say("Problems restored: {0}.", v.m.Restored), "good"
	case v.m.IsHeld:
		said = v.Say("Another tab has shown this problem, and still holds its drafts. " +
			"Close that tab, and try again in a minute.")
	}
	return app.Div().Body(
		app.Div().ID("own-status").Role("status").TabIndex(-1).Body(
			when(said != "", func() app.UI { return paragraph("message "+tone, said) }),
			app.Range(v.m.PassedOver).Slice(func(i int) app.UI {
				return paragraph("message warning", v.Say("Warning: {0}", v.m.PassedOver[i]))
			}),
			app.Div().Body(libraryOutcome(v.Lang, v.m.Neighbours)...),
			when(v.m.Deleted != nil, func() app.UI {
				gone := *v.m.Deleted
				return div("strip warning",
					paragraph("", v.Say("{0} is deleted.", v.Quote(v.titleOf(gone)))),
					button("undelete-"+gone.ID, v.Say("Bring the problem back"), func() { v.m.Switch(gone.ID) }))
			}),
		),
		v.deleted(),
		when(v.m.IsBlank(), v.examples),
	)
}

func (v ownView) trust() app.UI {
	said := v.Say("This problem came with a link, and is kept beside your own. Its code is somebody else's, " +
		"and doesn't run until you allow it. It then runs in a sandbox, without the network or your drafts. " +
		"Of My library, it can read the files that it includes or imports.")
	return v.trustStrip(said, "answer")
}

// trustStrip goes away once its button is pressed, and leaves the keyboard on the element with the id next.
func (v ownView) trustStrip(said, next string) app.UI {
	return div("strip warning",
		paragraph("", said),
		button("trust", v.Say("Let it run"), func() {
			v.m.Trust()
			browser.Element(next).Call("focus", map[string]any{"preventScroll": true})
		}).Class("primary"),
	)
}

func (v ownView) deleted() app.UI {
	var rows []app.UI
	for _, entry := range v.m.Entries() {
		if entry.IsDeleted {
			rows = append(rows, div("draft",
				div("preview", app.Code().Text(v.titleOf(entry))),
				button("restore-"+entry.ID, v.Say("Bring back"), func() { v.m.Switch(entry.ID) }),
				button("erase-"+entry.ID, v.Say("Delete for good"), func() { v.m.Erase(entry.ID) }),
			))
		}
	}
	return div("history", when(len(rows) > 0, func() app.UI {
		return fold("own-deleted", v.Say("Deleted problems: {0}", len(rows)), rows...)
	}))
}

func (v ownView) examples() app.UI {
	buttons := []app.UI{paragraph("", v.Say("No problem at hand? Try an example, which comes with a wrong solution:"))}
	for _, example := range own.Examples {
		buttons = append(buttons, button("example-"+example.ID, v.Pick(example.Title), func() { v.m.StartExample(example) }).Title(v.Pick(example.Task)))
	}
	return app.Div().ID("examples").Class("strip").Body(buttons...)
}

func obstacleText(l wording.Lang, m *own.Machine) string {
	switch m.Obstacle() {
	case own.NoObstacle:
		return ""
	case own.NotTrusted:
		return l.Say("The problem's code came with a link. Press “Let it run” above first.")
	case own.NoFormat:
		return noFormatText(l, m)
	case own.Unfilled:
		return l.Say("Reading the statement…")
	case own.BadSetting:
		return l.Say("Mend the problem's limits first, further down.")
	default:
		return wording.Missing
	}
}

func noFormatText(l wording.Lang, m *own.Machine) string {
	switch {
	case m.IsInteractive() && m.Rules().Has(sheet.Interactor):
		return l.Say("Write the format of the hidden input, further down.")
	case m.IsInteractive():
		return l.Say("The problem is interactive: write the format of its hidden input, and an interactor, " +
			"further down.")
	case m.Statement.Sheet.Get(sheet.Format) != "":
		return l.Say("The format's box is empty: press “Use what was read” below.")
	case m.Statement.Sheet != nil:
		return l.Say("The input's format wasn't understood: write it below.")
	default:
		return l.Say("Paste the statement first. Or give a sample or a format, further down.")
	}
}
