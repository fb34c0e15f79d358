package drafts

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
)

// Store is the drafts as one tab knows them.
type Store struct {
	CodeStored func() // code that the user typed or opened has been stored
	// LibraryChanged is called when a record of the library has come or gone, perhaps in another tab.
	LibraryChanged func()

	storage   Storage
	clock     port.Clock
	isBlocked bool
	records   map[string]Draft
	shelves   map[string]*Shelf
	newest    int64             // the latest SavedAt of any record
	failed    map[string]bool   // the records whose last write failed
	heirs     map[string]string // for a deleted record, one with the same text, since the history names records
}

// NewStore returns a store that has read nothing yet.
func NewStore(storage Storage, clock port.Clock) *Store {
	return &Store{
		CodeStored: func() {}, LibraryChanged: func() {},
		storage: storage, clock: clock, records: map[string]Draft{},
		shelves: map[string]*Shelf{}, failed: map[string]bool{}, heirs: map[string]string{},
	}
}

// Load reads the stored drafts, and from then on follows what other tabs do to them.
func (s *Store) Load() {
	loaded, isAvailable := s.storage.Load()
	s.isBlocked = !isAvailable
	for _, draft := range loaded {
		s.remember(draft)
	}
	s.storage.Watch(s.changed, s.deleted)
}

// IsSaving reports whether all that the user would miss has been stored.
func (s *Store) IsSaving() bool {
	for id := range s.failed {
		draft := s.records[id]
		if draft.isOwn() || s.shelfShowing(id) != nil {
			return false
		}
	}
	return !s.isBlocked
}

// Shelf returns the drafts of a slot, such as "input/sport". Its current one is the one that this
// tab showed last, or else the newest, or else the text to start with.
func (s *Store) Shelf(slot string, start text.Text) *Shelf {
	if shelf, isOpen := s.shelves[slot]; isOpen {
		return shelf
	}
	shelf := &Shelf{store: s, start: Draft{Slot: slot, Content: Content{Origin: Sample, Text: start}}}
	shelf.current = shelf.start
	if shown := s.current(slot); shown.ID != "" {
		shelf.current = shown
		s.storage.Show(slot, shown.ID)
	}
	s.shelves[slot] = shelf
	return shelf
}

// Newest returns the newest record of each slot.
func (s *Store) Newest() map[string]Draft {
	newest := map[string]Draft{}
	for _, draft := range s.records {
		if draft.SavedAt >= newest[draft.Slot].SavedAt {
			newest[draft.Slot] = draft
		}
	}
	return newest
}

// Note has this tab remember a value over a reload, under a name that looks like a slot.
func (s *Store) Note(name, value string) { s.storage.Show(name, value) }

// Noted returns that value, or "".
func (s *Store) Noted(name string) string { return s.storage.Shown(name) }

// Erase deletes all drafts whose slots end alike. It does nothing, and returns false, if another tab shows one.
func (s *Store) Erase(suffix string) bool {
	var erased []Draft
	for _, draft := range s.records {
		if strings.HasSuffix(draft.Slot, suffix) {
			erased = append(erased, draft)
		}
	}
	elsewhere := s.storage.ShownElsewhere()
	if slices.ContainsFunc(erased, func(draft Draft) bool { return slices.Contains(elsewhere, draft.ID) }) {
		return false
	}
	for _, draft := range erased {
		delete(s.shelves, draft.Slot)
		s.storage.Show(draft.Slot, "")
		s.storage.Delete(draft)
	}
	return true
}

// InSlot returns the records of a slot, newest first.
func (s *Store) InSlot(slot string) []Draft {
	var drafts []Draft
	for _, draft := range s.records {
		if draft.Slot == slot {
			drafts = append(drafts, draft)
		}
	}
	slices.SortFunc(drafts, func(a, b Draft) int {
		return cmp.Or(cmp.Compare(b.SavedAt, a.SavedAt), cmp.Compare(b.ID, a.ID))
	})
	return drafts
}

func (s *Store) shelfShowing(id string) *Shelf {
	shelf := s.shelves[s.records[id].Slot]
	if shelf == nil || shelf.current.ID != id {
		return nil
	}
	return shelf
}

func (s *Store) remember(draft Draft) {
	s.records[draft.ID] = draft
	delete(s.heirs, draft.ID)
	s.newest = max(s.newest, draft.SavedAt)
	s.outdateListing(draft.Slot)
}

func (s *Store) outdateListing(slot string) {
	if shelf := s.shelves[slot]; shelf != nil {
		shelf.listing = nil
	}
}

// stamp is the time, but later than that of every record, so that it also tells two writes apart.
func (s *Store) stamp() int64 { return max(s.clock.Now().UnixMilli(), s.newest+1) }

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// save writes a record, and calls stored if that succeeds.
func (s *Store) save(draft Draft, stored func()) {
	s.remember(draft)
	s.storage.Put(draft, func(isStored bool) {
		if !isStored {
			s.failed[draft.ID] = true
			return
		}
		delete(s.failed, draft.ID)
		s.unblock()
		stored()
		if draft.isOwn() && holdsCode(draft.Slot) {
			s.CodeStored()
		}
	})
}

// unblock is for storage that was only late: it writes what couldn't be stored meanwhile.
func (s *Store) unblock() {
	if !s.isBlocked {
		return
	}
	s.isBlocked = false
	for id := range s.failed {
		s.save(s.records[id], func() {})
	}
}

func (s *Store) changed(draft Draft) {
	s.unblock()
	if known, isKnown := s.records[draft.ID]; isKnown && known.SavedAt >= draft.SavedAt {
		return
	}
	s.rescue(draft.ID)
	s.remember(draft)
	if isOfLibrary(draft.Slot) {
		s.LibraryChanged()
	}
}

func (s *Store) deleted(id string) {
	s.rescue(id)
	gone := s.records[id]
	s.outdateListing(gone.Slot)
	delete(s.records, id)
	delete(s.failed, id)
	for _, draft := range s.InSlot(gone.Slot) {
		if draft.isSame(gone.Content) {
			s.heirs[id] = draft.ID
		}
	}
	if isOfLibrary(gone.Slot) {
		s.LibraryChanged()
	}
}

// find returns a record, or the copy that has outlived it.
func (s *Store) find(id string) (Draft, bool) {
	draft, isKept := s.records[id]
	heir, hasHeir := s.heirs[id]
	if !isKept && hasHeir {
		return s.find(heir)
	}
	return draft, isKept
}

// rescue stores a shown text anew, because its record no longer holds it.
func (s *Store) rescue(id string) {
	if shelf := s.shelfShowing(id); shelf != nil {
		s.save(shelf.show(shelf.current), func() {}) // tidying could send two tabs rescuing in turn for ever
	}
}
