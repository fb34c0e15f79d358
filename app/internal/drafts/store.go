// Package drafts keeps what users wrote, and what a sample, a file or a link replaced.
//
// A page load overwrites only the records that it made itself: its first edit of any other goes
// into a copy. Nor does it delete one that another tab shows. So tabs can't wipe each other's work.
package drafts

import (
	"cmp"
	"slices"

	"upsolve/app/internal/browser"
)

// Store holds a shelf for each slot.
type Store struct {
	blocked bool
	loaded  []browser.Draft
	shelves map[string]*Shelf
}

// Open reads the stored drafts.
func Open() *Store {
	loaded, ok := browser.LoadDrafts()
	slices.SortFunc(loaded, func(a, b browser.Draft) int { return cmp.Compare(b.SavedAt, a.SavedAt) })
	return &Store{blocked: !ok, loaded: loaded, shelves: map[string]*Shelf{}}
}

// IsSaving reports whether all that was written has been stored.
func (s *Store) IsSaving() bool {
	for _, shelf := range s.shelves {
		if shelf.unsaved {
			return false
		}
	}
	return !s.blocked
}

// Shelf returns the drafts of a slot, such as "input/sport". Its current one is the one that this
// tab showed last, or else the newest, or else the sample.
func (s *Store) Shelf(slot, sample string) *Shelf {
	if shelf, found := s.shelves[slot]; found {
		return shelf
	}
	start := Draft{Origin: Sample, Text: browser.NewText([]byte(sample))}
	shelf := &Shelf{slot: slot, sample: start, Current: start}
	for _, draft := range s.loaded {
		if draft.Slot == slot {
			shelf.earlier = append(shelf.earlier, draft)
		}
	}
	if len(shelf.earlier) > 0 {
		shown := browser.HeldDraft(slot)
		i := max(slices.IndexFunc(shelf.earlier, func(d Draft) bool { return d.ID == shown }), 0)
		shelf.Current = shelf.earlier[i]
		shelf.earlier = slices.Delete(shelf.earlier, i, i+1)
		browser.HoldDraft(slot, shelf.Current.ID)
	}
	s.shelves[slot] = shelf
	return shelf
}
