// Package address keeps the page and the browser's address and history in step.
package address

import (
	"strings"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/permalink"
	"upsolve/solver"
)

// History is the present entry of the browser's history. Changing it adds no entry and raises no event.
type History interface {
	Fragment() string // without its "#"
	SetFragment(string)
	State() string // empty in a new entry
	SetState(string)
}

// Ports is what the machine needs.
type Ports struct {
	History    History
	Background port.Background
	Fields     field.Pair
	// Generate calls done with a recipe's test, unless the input changes meanwhile.
	Generate func(recipe solver.Recipe, done func(drafts.Content))
}

// Machine shows what the address names.
type Machine struct {
	Fault *permalink.Fault // why the link in the address didn't open

	ProblemChosen func(*solver.Problem) // the address names another problem
	LinkOpened    func(permalink.Link)  // its texts are in the boxes

	ports   Ports
	problem *solver.Problem
	visits  ticket.Desk
	isLink  bool // the present entry of the history began as a link
}

// New returns a machine that has not looked at the address yet.
func New(ports Ports) *Machine { return &Machine{ports: ports} }

// Open tells the machine which problem the page shows.
func (m *Machine) Open(p *solver.Problem) { m.problem, m.isLink = p, false }

func (m *Machine) plainFragment() string { return "p=" + m.problem.ID }

// Follow shows the present entry of the history.
func (m *Machine) Follow() {
	if m.ports.History.Fragment() == "" {
		m.ports.History.SetFragment(m.plainFragment())
	}
	m.ports.Fields.Input.StopAwaiting() // it may be the test of the entry before
	visit, fragment := m.visits.Take(), m.ports.History.Fragment()
	codec := permalink.Codec{Pause: m.ports.Background.Pause}
	var link permalink.Link
	var fault *permalink.Fault
	m.ports.Background.Run(func() { link, fault = codec.Decode(fragment) }, visit.Guard(func() {
		m.Fault = fault
		if fault != nil {
			return
		}
		if link.Problem != m.problem {
			m.ProblemChosen(link.Problem)
		}
		if link.Input == nil && link.Recipe == nil && link.Output == nil && link.Step == 0 {
			m.showDrafts()
		} else {
			m.showLink(link)
		}
	}))
}

func (m *Machine) showLink(link permalink.Link) {
	fields := m.ports.Fields
	output := drafts.Content{Origin: drafts.Link, Text: text.Of(link.Output)}
	opened := func() {
		m.mark()
		m.LinkOpened(link)
	}
	load := func(input drafts.Content) {
		fields.Load(input, output)
		opened()
	}
	m.isLink = true
	switch {
	case link.Recipe != nil:
		m.ports.Generate(*link.Recipe, load)
	case link.Input != nil:
		load(drafts.Content{Origin: drafts.Link, Text: text.Of(link.Input)})
	case link.Output != nil:
		fields.Output.Load(output)
		opened()
	default:
		opened()
	}
}

// showDrafts undoes a link for Back, and redoes it for Forward. Between entries that were never links, work stays as it is.
func (m *Machine) showDrafts() {
	fields := m.ports.Fields
	entry, wasShown := parseEntry(m.ports.History.State())
	isLent := fields.Input.Draft().Origin == drafts.Link || fields.Input.Draft().Origin == drafts.Generated ||
		fields.Output.Draft().Origin == drafts.Link
	if wasShown && (isLent || m.isLink || entry.isLink) && entry != m.entry() {
		fields.ReturnTo(entry.input, entry.output)
	}
	m.isLink = entry.isLink
	m.mark()
}

// Leave takes a link out of the address once the page differs from it, so that a reload shows the edit.
func (m *Machine) Leave() {
	m.visits.Void()
	m.Fault = nil
	if m.ports.History.Fragment() != m.plainFragment() {
		m.ports.History.SetFragment(m.plainFragment())
	}
	m.mark()
}

// ForgetEntry keeps Follow from returning to the drafts that the present entry showed.
func (m *Machine) ForgetEntry() { m.ports.History.SetState("") }

// entry is what an entry of the history showed. It is stored as "<input> <output>[ link]".
type entry struct {
	input, output string // the ids of drafts
	isLink        bool
}

func (m *Machine) entry() entry {
	return entry{input: m.ports.Fields.Input.Draft().ID, output: m.ports.Fields.Output.Draft().ID, isLink: m.isLink}
}

func (m *Machine) mark() {
	e := m.entry()
	state := e.input + " " + e.output
	if e.isLink {
		state += " link"
	}
	if state != m.ports.History.State() { // Safari allows only so many changes a minute
		m.ports.History.SetState(state)
	}
}

func parseEntry(state string) (e entry, isMarked bool) {
	words := strings.Split(state, " ")
	if len(words) < 2 {
		return entry{}, false
	}
	return entry{input: words[0], output: words[1], isLink: len(words) > 2}, true
}
