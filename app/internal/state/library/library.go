// Package library is My library: the headers and the modules that every program in this browser can use.
package library

import (
	"maps"
	"slices"
	"strings"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// MaxChosenBytes is the most that can be looked through at once, with the documents and tests beside a library.
const MaxChosenBytes = 64 << 20

// Ports is what the machine needs.
type Ports struct {
	Drafts   *drafts.Store
	Searcher *protocol.Client
	Lang     func() wording.Lang
}

// Machine is the state of the library.
type Machine struct {
	Outcome
	Items []Item              // by language and name
	Lost  []sheet.LibraryItem // what the last adding has replaced, or what was removed

	Changed func() // in this tab or another
	Added   func() // after Changed, by the user here
	Refused func() // nothing of what they chose was added

	ports    Ports
	version  *running.Library
	readings ticket.Issuer
	reading  ticket.Ticket
	waiting  int // how many choices are being read: one doesn't cancel another
}

// Item is a file or a folder.
type Item struct {
	Key, Name string
	Language  language.ID
	Files     int
	Record    drafts.Draft
}

// Outcome is how the last adding went, in sentences.
type Outcome struct {
	IsLoading    bool
	Taken, Notes []string
}

// New returns a machine without items.
func New(ports Ports) *Machine {
	m := &Machine{ports: ports}
	ports.Searcher.Failed = func() {
		m.waiting = 1
		m.readings.Void()
		m.finish(nil, ports.Lang().Say("That failed. Check the connection, and try again."))
	}
	return m
}

// Version is another after each change.
func (m *Machine) Version() *running.Library { return m.version }

// IsKept reports whether storage has taken all items.
func (m *Machine) IsKept() bool {
	return !slices.ContainsFunc(m.Items, func(item Item) bool { return m.ports.Drafts.IsRefused(item.Record.ID) })
}

// Load lists what is stored, and reports whether that has changed.
func (m *Machine) Load() bool {
	records, version := m.ports.Drafts.Library(), running.Library{}
	keys := slices.Sorted(maps.Keys(records))
	if slices.EqualFunc(keys, m.Items, func(key string, item Item) bool { return records[key].ID == item.Record.ID }) {
		return false
	}
	m.Items = nil
	for _, key := range keys {
		id, name, _ := strings.Cut(key, ":")
		item := Item{key, name, language.ID(id), strings.Count(records[key].Text.String(), "\x00") / 2, records[key]}
		m.Items, version[item.Language] = append(m.Items, item), append(version[item.Language], item.Record.Text)
	}
	m.version = &version
	return true
}

// Refresh follows a change of what is stored.
func (m *Machine) Refresh() {
	isChanged := m.Load()
	if isChanged {
		m.Changed()
	}
}

// Add takes the library from files that web/chosen.js has joined. Each item replaces the one of its name.
func (m *Machine) Add(chosen field.File) {
	if m.waiting == 0 {
		m.Outcome, m.Lost, m.reading = Outcome{IsLoading: true}, nil, m.readings.Take()
	}
	m.waiting++
	l := m.ports.Lang()
	read := func(reply searching.LibraryReply, _ text.Text) { m.finish(reply.Items, reply.Notes...) }
	chosen.ReadWhole(MaxChosenBytes, l, m.reading,
		func(joined text.Text) { searching.ReadLibrary.Ask(m.ports.Searcher, m.reading, l, joined, read) },
		func(reason string) { m.finish(nil, chosen.Refusal(l, reason)) })
}

func (m *Machine) finish(items []sheet.LibraryItem, notes ...string) {
	m.waiting--
	m.IsLoading = m.waiting > 0
	if !m.IsLoading {
		m.ports.Searcher.Stop() // to free its memory
	}
	outcome := m.store(items, true)
	m.Taken, m.Notes = append(m.Taken, outcome.Taken...), append(append(m.Notes, notes...), outcome.Notes...)
	if len(outcome.Taken) > 0 {
		m.Added()
	} else {
		m.Refused()
	}
}

// Offer adds what came with a problem or a backup, unless the library has something of that name.
func (m *Machine) Offer(items []sheet.LibraryItem) Outcome { return m.store(items, false) }

func (m *Machine) store(items []sheet.LibraryItem, replaces bool) (outcome Outcome) {
	l := m.ports.Lang()
	for _, item := range items {
		key, size := string(item.Language)+":"+item.Name, len(item.Packed)
		records := m.ports.Drafts.Library()
		old, isHere := records[key]
		for _, record := range records {
			size += record.Text.Len()
		}
		name := l.Quote(item.Name) + " (" + running.Find(item.Language).Name + ")"
		switch {
		case isHere && !replaces && old.Text.String() == item.Packed:
		case isHere && !replaces:
			outcome.Notes = append(outcome.Notes,
				l.Say("My library has another {0}, and programs get that one. Remove it first to use this one.", name))
		case size-old.Text.Len() > sheet.MaxLibraryBytes:
			outcome.Notes = append(outcome.Notes,
				l.Say("{0} isn't added: My library holds at most {1} MiB.", name, sheet.MaxLibraryBytes>>20))
		case isHere:
			m.keepAside(key)
			m.ports.Drafts.AddToLibrary(key, text.Of(item.Packed))
			outcome.Taken = append(outcome.Taken, l.Say("{0} is replaced.", name))
		default:
			m.ports.Drafts.AddToLibrary(key, text.Of(item.Packed))
			outcome.Taken = append(outcome.Taken, l.Say("{0} is added to My library.", name))
		}
	}
	m.Refresh()
	return outcome
}

// Remove deletes an item.
func (m *Machine) Remove(key string) {
	m.Taken, m.Notes, m.Lost = nil, nil, nil
	m.keepAside(key)
	m.ports.Drafts.RemoveFromLibrary(key)
	m.Refresh()
}

func (m *Machine) keepAside(key string) {
	for _, item := range m.Items {
		if item.Key == key {
			m.Lost = append(m.Lost, item.export())
		}
	}
}

// BringBack adds the lost items again. What they replace is then lost in its turn.
func (m *Machine) BringBack() {
	lost := m.Lost
	m.Lost = nil
	m.Outcome = m.store(lost, true)
}

// NeededBy returns the name of an item that a problem's programs include or import, or "".
func (m *Machine) NeededBy(parts sheet.Sheet) string {
	for _, item := range m.Items {
		named := sheet.LibraryItem{Language: item.Language, Name: item.Name}
		for _, role := range sheet.Programs {
			if named.IsNamedIn(parts.Get(string(role))) {
				return item.Name
			}
		}
	}
	return ""
}

func (item Item) export() sheet.LibraryItem {
	return sheet.LibraryItem{Language: item.Language, Name: item.Name, Packed: item.Record.Text.String()}
}

// Export returns all items, for a backup.
func (m *Machine) Export() (items []sheet.LibraryItem) {
	for _, item := range m.Items {
		items = append(items, item.export())
	}
	return items
}
