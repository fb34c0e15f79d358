package own

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
)

// What is kept of a problem besides its parts. Each is sheet.Yes or empty.
const (
	Deleted = "deleted"
	Trusted = "trusted"
)

const (
	// The id alone marks a stranger's problem, so a record that fails to be stored can't make it trusted.
	linkPrefix = "link-"
	// Marks the id of a backup's version of a problem, where this browser has another version.
	copyMark = "-copy-"
	// Where a tab, and the browser, remember the open problem.
	openSlot = "problem/own"
)

// Entry is a problem that is kept.
type Entry struct {
	ID, Title string
	IsDeleted bool
}

// IsFromLink reports whether the problem came with one.
func (e Entry) IsFromLink() bool { return strings.HasPrefix(e.ID, linkPrefix) }

// IsCopy reports whether the problem is a backup's version of another.
func (e Entry) IsCopy() bool { return strings.Contains(e.ID, copyMark) }

// CopyOf names a version of a problem. The same version gets the same name again.
func CopyOf(id string, version sheet.Sheet) string {
	return id + copyMark + strconv.FormatUint(checksum(version), 36)
}

func checksum(parts sheet.Sheet) uint64 {
	sum := crc32.NewIEEE()
	for _, part := range parts {
		_, _ = sum.Write([]byte(part.Name + part.Text))
	}
	return uint64(sum.Sum32())
}

// Entries lists the problems by title. The open one is among them even while it is blank.
func (m *Machine) Entries() []Entry {
	entries := m.stored()
	if m.ID != "" {
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.ID == m.ID })
		entries = append(entries, Entry{ID: m.ID, Title: m.Text(sheet.Title)})
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.ID, b.ID)) })
	return entries
}

func (m *Machine) stored() (entries []Entry) {
	newest, isListed := m.ports.Drafts.Newest(), map[string]bool{}
	for slot := range newest {
		if _, id, isOwn := strings.Cut(slot, "/"+ownerPrefix); isOwn && !isListed[id] {
			isListed[id] = true
			title, isDeleted := newest[slotOf(id, sheet.Title)].Text, newest[slotOf(id, Deleted)].Text.Len() > 0
			entries = append(entries, Entry{ID: id, Title: title.Excerpt(0, 200), IsDeleted: isDeleted})
		}
	}
	return entries
}

func (m *Machine) isKept(id string) bool {
	return slices.ContainsFunc(m.stored(), func(e Entry) bool { return e.ID == id && !e.IsDeleted })
}

func (m *Machine) isDeleted(id string) bool {
	return m.ports.Drafts.Newest()[slotOf(id, Deleted)].Text.Len() > 0
}

func newID() string { return strconv.FormatUint(rand.Uint64()>>16, 36) }

// Resume opens the problem that this tab had, or that any had last, or else a blank one. It raises no event.
func (m *Machine) Resume() {
	id := cmp.Or(m.ID, m.ports.Drafts.Noted(openSlot))
	if last := m.ports.Settings.Setting(openSlot); id == "" && m.isKept(last) {
		id = last
	}
	m.open(cmp.Or(id, m.anyOther(), newID()))
}

func (m *Machine) anyOther() string {
	for _, entry := range m.Entries() {
		if !entry.IsDeleted && entry.ID != m.ID {
			return entry.ID
		}
	}
	return ""
}

func (m *Machine) open(id string) {
	m.Leave()
	m.ID, m.samples, m.Review, m.Transfer = id, m.lastSample(id), Review{}, Transfer{}
	m.Reading = Reading{}
	m.ports.Drafts.Note(openSlot, id)
	m.ports.Settings.SetSetting(openSlot, id)
	for part, f := range m.Fields {
		f.Open(part+"/"+m.Owner(), "")
	}
	m.IsUnfolded = !m.HasStatement() && !m.IsBlank()
	m.ReadStatement()
	m.ShowSample(1)
	m.ProposeMissing()
}

// Leave gives up the work that is under way.
func (m *Machine) Leave() {
	m.IsLoading = false
	m.readings.Void()
	m.reviews.Void()
	m.guesses.Void()
	m.transfers.Void()
}

func (m *Machine) lastSample(id string) (last int) {
	newest := m.ports.Drafts.Newest()
	for number := 1; number <= sheet.MaxSamples; number++ {
		input, answer := sheet.SampleNames(number)
		if newest[slotOf(id, input)].ID+newest[slotOf(id, answer)].ID != "" {
			last = number
		}
	}
	return last
}

// ReturnTo opens a problem that an entry of the history showed, unless it has been deleted.
func (m *Machine) ReturnTo(id string) {
	if id != m.ID && !m.isDeleted(id) {
		m.open(id)
		m.Switched()
	}
}

// Switch opens another problem at the user's wish, even a deleted one.
func (m *Machine) Switch(id string) {
	if m.isDeleted(id) {
		m.set(id, Deleted, "")
	}
	m.Touched() // the address may have the link of the problem that is left
	m.open(id)
	m.Switched()
	m.Touched()
}

// Add opens a blank problem.
func (m *Machine) Add() { m.Switch(newID()) }

// IsBlank reports whether the open problem has no statement, format, sample or program yet.
func (m *Machine) IsBlank() bool {
	rules := m.Rules()
	return !m.HasStatement() && m.samples == 0 && rules.Get(sheet.Format) == "" &&
		!slices.ContainsFunc(sheet.Programs, rules.HasCode)
}

// PreferToBlank has Resume open one of the owners' problems in place of a blank one, and reports whether it will.
func (m *Machine) PreferToBlank(owners []string) bool {
	if m.ID == "" || !m.IsBlank() {
		return false
	}
	for _, entry := range m.Entries() {
		if !entry.IsDeleted && slices.Contains(owners, ownerPrefix+entry.ID) {
			m.ID = entry.ID
			return true
		}
	}
	return false
}

// Delete puts the open problem aside, from where Switch brings it back.
func (m *Machine) Delete() {
	gone := &Entry{ID: m.ID, Title: m.Text(sheet.Title)}
	if m.isKept(m.ID) {
		m.set(m.ID, Deleted, sheet.Yes)
	}
	if m.Switch(cmp.Or(m.anyOther(), newID())); m.isDeleted(gone.ID) {
		m.Deleted = gone
	}
	m.leaveButton()
}

// leaveButton takes the keyboard off a button that would now delete another problem.
func (m *Machine) leaveButton() { m.ports.Focus("own-status") }

// Erase takes a deleted problem and all its drafts out of storage, unless another tab has it.
func (m *Machine) Erase(id string) {
	m.Transfer = Transfer{IsHeld: !m.ports.Drafts.Erase("/" + ownerPrefix + id)}
	m.leaveButton()
}

// store keeps a problem under an id that has no records.
func (m *Machine) store(id string, parts sheet.Sheet, origin drafts.Origin) {
	var changes []drafts.Change
	if statement := parts.Get(sheet.Statement); statement != "" {
		parts = append(slices.Clip(parts), sheet.Part{Name: lastRead, Text: statement})
	}
	for _, part := range parts {
		changes = append(changes, drafts.Change{Shelf: m.shelf(id, part.Name), Content: drafts.Content{Origin: origin, Text: text.Of(part.Text)}})
	}
	drafts.Replace(changes...)
}

// Adopt makes a link's problem the one that Resume opens. It is one of its own, beside the user's;
// but the same link gives the same one again, until that is changed or deleted.
func (m *Machine) Adopt(parts sheet.Sheet) {
	stored := m.stored()
	for number := checksum(parts); ; number++ {
		id := linkPrefix + strconv.FormatUint(number, 36)
		i := slices.IndexFunc(stored, func(e Entry) bool { return e.ID == id })
		if i < 0 {
			m.store(id, parts, drafts.Link)
		} else if stored[i].IsDeleted || !slices.Equal(parts, sheet.Of(func(part string) string { return m.textOf(id, part) }, m.lastSample(id))) {
			continue
		}
		if m.ID = id; i < 0 && !slices.ContainsFunc(sheet.Programs, parts.HasCode) {
			m.set(id, Trusted, sheet.Yes)
		}
		return
	}
}

// IsTrusted reports whether the open problem's programs are the user's, or the user has let them run.
func (m *Machine) IsTrusted() bool {
	return !Entry{ID: m.ID}.IsFromLink() || m.Text(Trusted) != ""
}

// Trust lets a link's programs run, in later visits too.
func (m *Machine) Trust() {
	m.set(m.ID, Trusted, sheet.Yes)
	m.Changed()
}
