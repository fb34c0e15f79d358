// Package backup guards the user's work against a browser that clears its storage: it asks the browser not to,
// saves everything as one file, and opens that again.
package backup

import (
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/library"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// Ports is what the machine needs.
type Ports struct {
	Drafts   *drafts.Store
	Library  *library.Machine
	Searcher *protocol.Client
	Settings port.Settings
	Clock    port.Clock
	Exporter port.Exporter
	Persist  func(done func(isGranted bool))
	Lang     func() wording.Lang
}

// Machine is the state of the backup.
type Machine struct {
	Outcome
	MayBeCleared bool // the browser has refused to keep its storage for good

	Restored func(owners []string) // these problems have new drafts

	ports     Ports
	transfers ticket.Issuer
	hasAsked  bool
}

// Outcome is how the last saving or opening went.
type Outcome struct {
	IsLoading bool
	IsOpened  bool
	Changed   int    // how many problems got something from it
	Trouble   string // as a sentence
	Library   library.Outcome

	HasTextAside bool // a box kept its text, and has the backup's as an earlier draft
}

// New returns an idle machine.
func New(ports Ports) *Machine {
	m := &Machine{ports: ports}
	ports.Searcher.Failed = func() {
		m.Outcome = Outcome{Trouble: ports.Lang().Say("That failed. Check the connection, and try again.")}
	}
	return m
}

// askedSetting has the day on which the browser was last asked to keep its storage, until it agrees.
const askedSetting = "persist-asked"

// Start recalls an earlier refusal.
func (m *Machine) Start() { m.MayBeCleared = m.ports.Settings.Setting(askedSetting) != "" }

// AskToPersist asks once for each page load, and after a refusal not before the next day: Firefox asks the user.
func (m *Machine) AskToPersist() {
	today := m.ports.Clock.Now().Format(time.DateOnly)
	if m.hasAsked || m.ports.Settings.Setting(askedSetting) == today {
		return
	}
	m.hasAsked = true
	m.ports.Settings.SetSetting(askedSetting, today)
	m.ports.Persist(func(isGranted bool) {
		m.MayBeCleared = !isGranted
		if isGranted {
			m.ports.Settings.SetSetting(askedSetting, "")
		}
	})
}

// Save offers all problems as a file.
func (m *Machine) Save() {
	l, now := m.ports.Lang(), m.ports.Clock.Now()
	m.Outcome = Outcome{IsLoading: true}
	request := searching.BackupRequest{
		Problems: m.all(), Library: m.ports.Library.Export(), UnixTime: now.Unix(), Lang: l,
	}
	packed := func(reply searching.PackReply, file text.Text) {
		m.finish()
		if reply.Trouble != "" {
			m.Trouble = l.Say("The backup can't be made: {0}.", reply.Trouble)
			return
		}
		m.ports.Exporter.Download(file, "upsolve-"+now.Format(time.DateOnly)+".zip")
	}
	searching.PackBackup.Ask(m.ports.Searcher, m.transfers.Take(), request, text.Text{}, packed)
}

func (m *Machine) finish() {
	m.Outcome = Outcome{}
	m.ports.Searcher.Stop() // to free its memory
}

// Open adds what a file has and the browser lacks.
func (m *Machine) Open(file field.File) {
	l, opening := m.ports.Lang(), m.transfers.Take()
	fail := func(reason string) { m.Outcome = Outcome{Trouble: file.Refusal(l, reason)} }
	unpacked := func(reply searching.BackupReply, _ text.Text) {
		m.finish()
		if reply.Trouble != "" {
			fail(reply.Trouble)
			return
		}
		m.Library = m.ports.Library.Offer(reply.Library)
		changed := m.restoreAll(reply.Problems)
		m.IsOpened, m.Changed = true, len(changed)
		if m.Changed > 0 {
			m.Restored(changed)
		}
	}
	unpack := func(packed text.Text) { searching.UnpackBackup.Ask(m.ports.Searcher, opening, l, packed, unpacked) }
	m.Outcome = Outcome{IsLoading: true}
	file.ReadWhole(sheet.MaxBackupBytes, l, opening, unpack, fail)
}
