// Package address keeps the page and the browser's address and history in step.
package address

import (
	"strings"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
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
	Code       *field.Field
	Own        *own.Machine
	// Generate calls done with a recipe's test, unless the input changes meanwhile.
	Generate func(recipe solver.Recipe, done func(drafts.Content))
}

// Machine shows what the address names.
type Machine struct {
	Fault *permalink.Fault // why the link in the address didn't open

	Moving        func()                // the address is about to be followed, so no text that is on its way may arrive
	ProblemChosen func(*solver.Problem) // the address names another problem
	LinkOpened    func(permalink.Link)  // its texts are in the boxes
	LinkRefused   func()                // Fault says why

	ports   Ports
	problem *solver.Problem
	visits  ticket.Issuer
	isLink  bool // the present entry of the history began as a link
	hasCode bool // and one with code
}

// New returns a machine that has not looked at the address yet.
func New(ports Ports) *Machine { return &Machine{ports: ports} }

// Open tells the machine which problem the page shows.
func (m *Machine) Open(p *solver.Problem) { m.problem, m.isLink, m.hasCode = p, false, false }

func (m *Machine) plainFragment() string { return "p=" + m.problem.ID }

// Follow shows the present entry of the history.
func (m *Machine) Follow() {
	if m.ports.History.Fragment() == "" {
		m.ports.History.SetFragment(m.plainFragment())
	}
	m.Moving()
	visit, fragment := m.visits.Take(), m.ports.History.Fragment()
	codec := permalink.Codec{Pause: m.ports.Background.Pause}
	var link permalink.Link
	var fault *permalink.Fault
	m.ports.Background.Run(func() { link, fault = codec.Decode(fragment) }, visit.Guard(func() {
		m.Fault = fault
		if fault != nil {
			m.LinkRefused()
			return
		}
		if link.Sheet != nil {
			m.ports.Own.Adopt(link.Sheet)
		}
		if link.Problem != m.problem || link.Sheet != nil {
			m.ProblemChosen(link.Problem)
		}
		if namesOnlyAProblem(link) {
			m.showDrafts()
		} else {
			m.showLink(link)
		}
	}))
}

func namesOnlyAProblem(link permalink.Link) bool {
	hasText := link.Input != nil || link.Output != nil || link.Code != nil || link.Sheet != nil
	return !hasText && link.Recipe == nil && link.Step == 0 && !link.IsHomework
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
	m.isLink, m.hasCode = true, link.Code != nil
	if m.hasCode {
		m.ports.Code.Load(drafts.Content{Origin: drafts.Link, Text: text.Of(link.Code)})
	}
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

// showDrafts undoes a link for Back, and redoes it for Forward. Between entries that were never links, the boxes
// stay as they are.
func (m *Machine) showDrafts() {
	fields := m.ports.Fields
	entry, wasShown := parseEntry(m.ports.History.State())
	if entry.own != "" && m.problem == sheet.Problem {
		m.ports.Own.ReturnTo(entry.own)
	}
	isLent := fields.Input.Draft().Origin == drafts.Link || fields.Input.Draft().Origin == drafts.Generated ||
		fields.Output.Draft().Origin == drafts.Link
	if wasShown && (isLent || m.isLink || entry.isLink) && entry != m.entry() {
		fields.ReturnTo(entry.input, entry.output)
	}
	if wasShown && m.hasCode {
		m.ports.Code.UndoLink()
	}
	m.isLink, m.hasCode = entry.isLink, false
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

// CodeTouched is Leave, if the link would bring its code back.
func (m *Machine) CodeTouched() {
	if m.hasCode {
		m.Leave()
	}
}

// ForgetEntry keeps Follow from returning to the drafts that the present entry showed.
func (m *Machine) ForgetEntry() { m.ports.History.SetState("") }

// entry is what an entry of the history showed. It is stored as "<input> <output>[ link][ own:<id>]".
type entry struct {
	input, output string // the ids of drafts
	own           string // the id of an own problem
	isLink        bool
}

func (m *Machine) entry() entry {
	e := entry{input: m.ports.Fields.Input.Draft().ID, output: m.ports.Fields.Output.Draft().ID, isLink: m.isLink}
	if m.problem == sheet.Problem {
		e.own = m.ports.Own.ID
	}
	return e
}

func (m *Machine) mark() {
	e := m.entry()
	state := e.input + " " + e.output
	if e.isLink {
		state += " link"
	}
	if e.own != "" {
		state += ownMark + e.own
	}
	if state != m.ports.History.State() { // Safari allows only so many changes a minute
		m.ports.History.SetState(state)
	}
}

const ownMark = " own:"

func parseEntry(state string) (e entry, isMarked bool) {
	state, own, _ := strings.Cut(state, ownMark)
	words := strings.Split(state, " ")
	if len(words) < 2 {
		return entry{}, false
	}
	return entry{input: words[0], output: words[1], own: own, isLink: len(words) > 2}, true
}
