package drafts

import (
	"maps"
	"slices"
)

// Slots lists those of problems that have records.
func (s *Store) Slots() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Newest())), isOfLibrary)
}

// current is the draft that this tab would show. Unlike Shelf, it doesn't make the tab hold that draft.
func (s *Store) current(slot string) Draft {
	if shelf := s.shelves[slot]; shelf != nil && shelf.current.ID != "" {
		return shelf.current
	}
	if shown, isKept := s.records[s.storage.Shown(slot)]; isKept {
		return shown
	}
	return append(s.InSlot(slot), Draft{})[0]
}

// Export returns a slot's current draft, and then the user's own earlier texts.
func (s *Store) Export(slot string) []Draft {
	exported := []Draft{s.current(slot)}
	for _, draft := range s.InSlot(slot) {
		if draft.isOwn() && !hasText(exported, draft) {
			exported = append(exported, draft)
		}
	}
	return exported
}

func hasText(drafts []Draft, wanted Draft) bool {
	return slices.ContainsFunc(drafts, func(draft Draft) bool { return draft.Text.Equal(wanted.Text) })
}

// Import takes what Export gave elsewhere. Its first draft is shown if the box is empty or has a sample.
// The other texts that the slot lacks become earlier drafts; isAside tells that the first is among those.
func (s *Store) Import(slot string, imported []Draft) (isChanged, isAside bool) {
	first, current := imported[0], s.current(slot)
	if current.ID == "" || current.isBlank() && !first.isBlank() && !hasText(s.InSlot(slot), first) {
		first.ID, first.Slot, first.SavedAt = newID(), slot, s.stamp()
		if shelf := s.shelves[slot]; shelf != nil {
			first = shelf.show(first)
		} else if s.storage.Shown(slot) != "" {
			s.storage.Show(slot, first.ID)
		}
		s.save(first, func() {})
		isChanged = true
	}
	for i, draft := range imported {
		if stored := s.InSlot(slot); !draft.isBlank() && !hasText(stored, draft) {
			// A new tab shows the newest.
			draft.ID, draft.Slot, draft.SavedAt = newID(), slot, min(draft.SavedAt, stored[0].SavedAt-1)
			s.save(draft, func() {})
			isChanged, isAside = true, isAside || i == 0
		}
	}
	return isChanged, isAside
}
