package twin

import (
	"maps"
	"slices"
	"time"

	"upsolve/app/internal/state/drafts"
)

// Profile is what a browser's tabs share.
type Profile struct {
	Records map[string]drafts.Draft
	Now     time.Time
	IsFull  bool
	IsLate  bool // a page starts without the records
	// HidesShown keeps tabs from knowing what the others show, as in a race that they lose.
	HidesShown bool
	// Deleted, if set, is called after a record is deleted.
	Deleted func(drafts.Draft)

	GrantsPersistence bool
	PersistRequests   int

	settings     map[string]string
	tabs         []*Tab
	transactions []func() // of all tabs, in the one order in which they happen
}

// NewProfile returns a profile with nothing stored.
func NewProfile() *Profile {
	return &Profile{Records: map[string]drafts.Draft{}, Now: time.UnixMilli(1e12), settings: map[string]string{}}
}

// Open opens a tab at a fragment.
func (p *Profile) Open(fragment string) *Tab {
	return p.load(&History{entries: []entry{{fragment: fragment}}}, map[string]string{})
}

func (p *Profile) load(history *History, shown map[string]string) *Tab {
	t := &Tab{History: history, Downloads: map[string]string{}, profile: p, boxes: map[string]*Box{}}
	t.Runner = &Runner{tab: t}
	t.storage = &storage{profile: p, tab: t, shown: shown}
	p.tabs = append(p.tabs, t)
	return t
}

// Close ends a tab. The writes that it has begun still happen.
func (t *Tab) Close() {
	t.profile.tabs = slices.DeleteFunc(t.profile.tabs, func(other *Tab) bool { return other == t })
}

// Reload returns the next page load of the same tab.
func (t *Tab) Reload() *Tab {
	t.Close()
	return t.profile.load(t.History, t.storage.shown)
}

// Commit carries out the next transaction, and reports whether there was one.
func (p *Profile) Commit() bool {
	if len(p.transactions) == 0 {
		return false
	}
	transaction := p.transactions[0]
	p.transactions = p.transactions[1:]
	transaction()
	return true
}

// Settle runs all transactions and events.
func (p *Profile) Settle() {
	for p.Commit() || slices.ContainsFunc(p.tabs, (*Tab).Step) {
		continue
	}
}

// announce has the open tabs, less one, read a record again.
func (p *Profile) announce(id string, except *Tab) {
	for _, t := range p.tabs {
		if t != except && t.storage.changed != nil {
			t.Later(func() { t.storage.read(id) })
		}
	}
}

// storage is web/storage/.
type storage struct {
	profile *Profile
	tab     *Tab
	shown   map[string]string
	changed func(drafts.Draft)
	deleted func(id string)
}

// Storage implements page.World.
func (t *Tab) Storage() drafts.Storage { return t.storage }

func (s *storage) begin(transaction func()) {
	s.profile.transactions = append(s.profile.transactions, transaction)
}

func (s *storage) Load() ([]drafts.Draft, bool) {
	if s.profile.IsLate {
		return nil, false
	}
	for s.profile.Commit() {
		continue
	}
	return slices.Collect(maps.Values(s.profile.Records)), true
}

func (s *storage) Watch(changed func(drafts.Draft), deleted func(id string)) {
	s.changed, s.deleted = changed, deleted
}

func (s *storage) read(id string) {
	s.begin(func() {
		draft, isStored := s.profile.Records[id]
		s.tab.Later(func() {
			if isStored {
				s.changed(draft)
			} else {
				s.deleted(id)
			}
		})
	})
}

func (s *storage) Put(draft drafts.Draft, done func(isStored bool)) {
	s.begin(func() {
		isStored := !s.profile.IsFull
		if isStored {
			s.profile.Records[draft.ID] = draft
		}
		s.profile.announce(draft.ID, s.tab)
		s.tab.Later(func() { done(isStored) })
	})
}

func (s *storage) Delete(draft drafts.Draft, witnesses ...drafts.Draft) {
	s.begin(func() {
		isChanged := func(seen drafts.Draft) bool { return s.profile.Records[seen.ID].SavedAt != seen.SavedAt }
		if !isChanged(draft) && !slices.ContainsFunc(witnesses, isChanged) {
			delete(s.profile.Records, draft.ID)
			if s.profile.Deleted != nil {
				s.profile.Deleted(draft)
			}
		}
		s.profile.announce(draft.ID, nil)
	})
}

func (s *storage) Show(slot, id string) { s.shown[slot] = id }

func (s *storage) Shown(slot string) string { return s.shown[slot] }

func (s *storage) ShownElsewhere() []string {
	var ids []string
	for _, t := range s.profile.tabs {
		if t != s.tab && !s.profile.HidesShown {
			ids = slices.AppendSeq(ids, maps.Values(t.storage.shown))
		}
	}
	return ids
}
