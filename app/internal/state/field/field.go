// Package field is a box with its drafts: the input, the output, the code, or a part of an own problem.
package field

import (
	"strings"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/solver"
)

// LongBytes is the size above which a text area gets slow, and the editor takes over.
const LongBytes = 50_000

// Box is where the user sees and edits the text.
type Box interface {
	Show(text.Text)
	// Select selects the bytes from start to end of the text shown, scrolls to them and takes the focus.
	Select(shown text.Text, start, end int)
	Focus()
}

// Ports is what a field needs.
type Ports struct {
	Box      Box
	Drafts   *drafts.Store
	Solver   *protocol.Client
	Exporter port.Exporter
}

// Field is the state of one box.
type Field struct {
	Name    string // the id of its element
	IsInput bool
	IsProse bool     // every letter counts, so a file in another encoding is refused
	Trouble *Trouble // why the last file didn't open

	Changed    func()            // the text is another, for whatever reason
	Touched    func()            // after Changed, if it was the user's doing and not the address's
	FileOpened func(name string) // after Touched
	MayGoOn    func() bool       // reports whether the text may be only the beginning of one

	ports     Ports
	slot      string
	shelf     *drafts.Shelf
	partner   *Field
	readings  ticket.Issuer // of files
	arrivals  ticket.Issuer
	isAwaited bool
}

// New returns a field that is not open yet.
func New(name string, ports Ports) *Field {
	return &Field{
		Name: name, ports: ports,
		Changed: func() {}, Touched: func() {}, FileOpened: func(string) {}, MayGoOn: func() bool { return false },
	}
}

// Open shows the draft of a slot, such as "input/sport", or else the text to start with. It raises no event.
func (f *Field) Open(slot, start string) {
	f.slot, f.shelf = slot, f.ports.Drafts.Shelf(slot, text.Of(start))
	f.settle()
	f.ports.Box.Show(f.Text())
}

// Draft returns what the box shows.
func (f *Field) Draft() drafts.Draft {
	if f.shelf == nil {
		return drafts.Draft{}
	}
	return f.shelf.Current()
}

// Text returns what the box shows.
func (f *Field) Text() text.Text { return f.Draft().Text }

// Listing returns the other drafts.
func (f *Field) Listing() *drafts.Listing {
	if f.shelf == nil {
		return &drafts.Listing{}
	}
	return f.shelf.Listing()
}

// Await returns the ticket for a text that is on its way here. Any other change makes it stale.
func (f *Field) Await() ticket.Ticket {
	f.readings.Void()
	f.isAwaited = true
	return f.arrivals.Take()
}

// StopAwaiting gives up a text that is on its way, and goes on with the present one.
func (f *Field) StopAwaiting() {
	if f.isAwaited {
		f.settle()
		f.Changed()
	}
}

// IsAwaited reports whether a text is on its way.
func (f *Field) IsAwaited() bool { return f.isAwaited }

func (f *Field) settle() {
	f.readings.Void()
	f.arrivals.Void()
	f.isAwaited, f.Trouble = false, nil
}

// Edited takes the text of the box after the user changed it. If the change took the place of most
// of the text, the text before it is kept as a draft.
func (f *Field) Edited(edited text.Text, replacedMost bool) {
	if f.shelf == nil {
		return // a script has set a hidden box of an own problem, while none is open
	}
	if replacedMost {
		drafts.Replace(drafts.Change{Shelf: f.shelf, Content: drafts.Content{Origin: drafts.Typed, Text: edited}})
	} else {
		f.shelf.Edit(edited)
	}
	f.settle()
	f.Changed()
	f.Touched()
}

// IsNewText reports whether a long paste is meant to take the place of the whole text, in which it
// would only make nonsense. A long text is taken away only for one of several lines, with nothing selected.
func (f *Field) IsNewText(hasLines, hasSelection bool) bool {
	switch {
	case f.MayGoOn():
		return false
	case f.Text().Len() > LongBytes:
		return hasLines && !hasSelection
	default:
		return hasLines || !hasSelection
	}
}

// change is a whole new text for a field.
type change struct {
	field *Field
	drafts.Content
}

func replace(changes ...change) {
	var shelved []drafts.Change
	for _, c := range changes {
		shelved = append(shelved, drafts.Change{Shelf: c.field.shelf, Content: c.Content})
		c.field.settle()
	}
	drafts.Replace(shelved...)
	// The solver gets the text first, and works while the browser lays it out.
	for _, c := range changes {
		c.field.Changed()
	}
	for _, c := range changes {
		c.field.ports.Box.Show(c.field.Text())
	}
}

// Load replaces the text with one that the address or the page's start-up brought.
func (f *Field) Load(content drafts.Content) { replace(change{f, content}) }

// Replace replaces the text at the user's wish. An output that came with the present input goes away with it.
func (f *Field) Replace(content drafts.Content) {
	changes := []change{{f, content}}
	if f.IsInput && f.partner.isLent() {
		changes = append(changes, change{f.partner, noOutput})
	}
	replace(changes...)
	f.Touched()
}

// Rewrite shows the same text in another form, and raises no event. The present form is kept only on request.
func (f *Field) Rewrite(rewritten text.Text, keepsPresent bool) {
	if keepsPresent {
		drafts.Replace(drafts.Change{Shelf: f.shelf, Content: drafts.Content{Origin: drafts.Typed, Text: rewritten}})
	} else {
		f.shelf.Edit(rewritten)
	}
	f.ports.Box.Show(rewritten)
}

// Clear empties the box, for the user to type in.
func (f *Field) Clear() {
	f.Replace(drafts.Content{Origin: drafts.Typed})
	f.Focus()
}

// Focus puts the keyboard in the box.
func (f *Field) Focus() { f.ports.Box.Focus() }

// GoToStart puts the caret before the first character.
func (f *Field) GoToStart() { f.ports.Box.Select(f.Text(), 0, 0) }

// SelectLine selects a line, from 1, without its margin.
func (f *Field) SelectLine(number int) {
	start := 0
	for i, line := range strings.Split(f.Text().String(), "\n") {
		if i+1 == number {
			margin := len(line) - len(strings.TrimLeft(line, " \t"))
			f.ports.Box.Select(f.Text(), start+margin, start+len(line))
			return
		}
		start += len(line) + 1
	}
}

// SelectPlace selects what a diagnostic is about.
func (f *Field) SelectPlace(d *solver.Diagnostic) {
	const byteOrderMark = "\uFEFF"
	skipped := 0
	if string(f.Text().Read(0, len(byteOrderMark))) == byteOrderMark {
		skipped = len(byteOrderMark) // the solver counts from after it
	}
	f.ports.Box.Select(f.Text(), d.Start+skipped, d.End+skipped)
}

// Download offers the text as a file.
func (f *Field) Download() {
	box, problem, _ := strings.Cut(f.slot, "/")
	f.ports.Exporter.Download(f.Text(), problem+"-"+box+".txt")
}
