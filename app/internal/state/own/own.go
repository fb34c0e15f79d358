// Package own is the user's own problems: which there are, and the parts of the one that is open.
// Every part is a draft, so a problem is kept by the same rules as any other text.
package own

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/library"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// Ports is what the machine needs.
type Ports struct {
	Drafts   *drafts.Store
	Searcher *protocol.Client
	Settings port.Settings
	Clock    port.Clock
	Exporter port.Exporter
	Focus    func(id string)
	Solution func() (code, language string)
	Library  func() []sheet.LibraryItem
	NewField func(name string) *field.Field
	Lang     func() wording.Lang
}

// Machine is the state of the own problems.
type Machine struct {
	ID             string                  // of the problem that is open, or was last
	Fields         map[string]*field.Field // by part
	Sample, Answer *field.Field
	SampleNumber   int
	IsUnfolded     bool // the format and the samples are what there is to see
	Reading
	Review
	Transfer

	CppTyped     func(sheet.Role)                          // or pasted, or opened, by the user
	LibraryCame  func([]sheet.LibraryItem) library.Outcome // with a zip
	Switched     func()                                    // another problem is open
	Changed      func()                                    // a part that a result depends on is another
	Renamed      func()                                    // the title is another
	Touched      func()                                    // by the user
	SampleTyped  func(text.Text)                           // the shown sample is another
	SolutionCame func(code text.Text, id language.ID)      // with an example or a zip
	BackupCame   func(field.File)                          // in place of a problem's zip

	ports     Ports
	samples   int // the highest number in use
	readings  ticket.Issuer
	reviews   ticket.Issuer
	guesses   ticket.Issuer
	transfers ticket.Issuer
	warmUps   ticket.Issuer

	isExpecting bool // the searcher has been asked to warm up
}

// The elements of the parts that are typed.
var elements = map[string]string{
	sheet.Title: "title", sheet.Format: "format", sheet.Time: "time-limit", sheet.Memory: "memory-limit", sheet.Tolerance: "tolerance",
	sheet.Statement: "statement-text", sheet.InputFile: "input-name", sheet.OutputFile: "output-name",
	string(sheet.Reference): "reference", string(sheet.Checker): "checker", string(sheet.Generator): "generator-code",
	string(sheet.Interactor): "interactor",
}

// New returns a machine without an open problem.
func New(ports Ports) *Machine {
	m := &Machine{ports: ports, Fields: map[string]*field.Field{}, Sample: ports.NewField("sample-input"), Answer: ports.NewField("sample-answer"), SampleNumber: 1}
	for part, element := range elements {
		m.Fields[part] = ports.NewField(element)
	}
	for _, f := range m.AllFields() {
		f.Changed = func() { m.Changed() }
		f.Touched = m.touched
		f.MayGoOn = func() bool { return f != m.Sample && f != m.Answer }
	}
	m.Fields[sheet.Title].Changed = func() { m.Renamed() }
	m.Fields[sheet.Statement].Changed, m.Fields[sheet.Statement].IsProse = m.statementChanged, true
	m.Fields[sheet.Format].Changed = m.formatChanged
	m.Sample.Changed = m.sampleChanged
	for _, role := range sheet.Programs {
		code := m.Fields[string(role)]
		code.Changed = func() {
			// Even the same language is stored again, or a new tab could pair this code with another tab's.
			m.set(m.ID, role.Language(), string(cmp.Or(running.LanguageOfCode(code.Text()), m.Language(role).ID)))
			m.Changed()
		}
		code.Touched = func() {
			m.touched()
			if running.LanguageOfCode(code.Text()) == language.Cpp {
				m.CppTyped(role)
			}
		}
		code.FileOpened = func(name string) { m.SetLanguage(role, running.LanguageOfFile(name)) }
	}
	return m
}

// AllFields returns every box of a problem.
func (m *Machine) AllFields() []*field.Field {
	return slices.AppendSeq([]*field.Field{m.Sample, m.Answer}, maps.Values(m.Fields))
}

const ownerPrefix = "own-"

// Owner is the open problem's part of the slots of its drafts.
func (m *Machine) Owner() string { return ownerPrefix + m.ID }

func slotOf(id, part string) string { return part + "/" + ownerPrefix + id }

func (m *Machine) shelf(id, part string) *drafts.Shelf {
	return m.ports.Drafts.Shelf(slotOf(id, part), text.Text{})
}

// Text returns a part of the open problem.
func (m *Machine) Text(part string) string {
	if m.ID == "" {
		return ""
	}
	return m.textOf(m.ID, part)
}

func (m *Machine) textOf(id, part string) string {
	held := m.shelf(id, part).Current().Text.String()
	if strings.HasSuffix(part, sheet.Role("").Language()) {
		return string(running.Find(language.ID(held)).ID)
	}
	return held
}

func (m *Machine) set(id, part, value string) { m.shelf(id, part).Edit(text.Of(value)) }

func (m *Machine) touched() {
	if m.isDeleted(m.ID) { // in another tab
		m.set(m.ID, Deleted, "")
	}
	m.Touched()
}

// Sheet returns the open problem.
func (m *Machine) Sheet() sheet.Sheet { return sheet.Of(m.Text, m.samples) }

// Rules is Sheet without the statement and the samples, which may be long.
func (m *Machine) Rules() sheet.Sheet {
	return sheet.Of(func(part string) string {
		if part == sheet.Statement {
			return ""
		}
		return m.Text(part)
	}, 0)
}

// Limits returns the defaults while a setting can't be read.
func (m *Machine) Limits() sheet.Limits {
	limits, _ := m.Rules().Limits()
	return limits
}

// Language returns that of a program.
func (m *Machine) Language(role sheet.Role) *language.Language {
	return running.Find(language.ID(m.Text(role.Language())))
}

// SetLanguage chooses the language of a program. An empty id leaves it as it is.
func (m *Machine) SetLanguage(role sheet.Role, id language.ID) {
	m.set(m.ID, role.Language(), string(cmp.Or(id, m.Language(role).ID)))
	m.Changed()
	m.touched()
}

// Obstacle is why a problem's programs can't run yet.
type Obstacle int

// The obstacles.
const (
	NoObstacle Obstacle = iota
	NoFormat
	Unfilled // the statement is being read
	BadSetting
	NotTrusted
)

// Obstacle returns the first.
func (m *Machine) Obstacle() Obstacle {
	rules := m.Rules()
	switch _, unreadable := rules.Limits(); {
	case !m.IsTrusted():
		return NotTrusted
	case m.IsReading:
		return Unfilled
	case rules.Get(sheet.Format) == "" && !rules.Has(sheet.Generator):
		return NoFormat
	case unreadable != "":
		return BadSetting
	default:
		return NoObstacle
	}
}

// IsReady reports whether there is no obstacle.
func (m *Machine) IsReady() bool { return m.Obstacle() == NoObstacle }
