package drafts

import (
	"slices"
	"strings"
)

// Listing is what a box has to offer besides its current text.
type Listing struct {
	Replaced *Entry  // what Bring back restores, if that is worth offering
	Earlier  []Entry // newest first
}

// Entry is a draft, and the parts of it by which the user can tell it from the others.
type Entry struct {
	Draft
	Preview
}

// Listing returns the drafts worth bringing back, each text once.
func (s *Shelf) Listing() *Listing {
	if s.listing == nil {
		s.listing = s.list()
	}
	return s.listing
}

func (s *Shelf) list() *Listing {
	listed := []Draft{s.current}
	isNew := func(draft Draft) bool { return !draft.isBlank() && !hasText(listed, draft) }
	replaced, isKept := s.Replaced()
	isOffered := isKept && isNew(replaced)
	if isOffered {
		listed = append(listed, replaced)
	}
	for _, draft := range s.store.InSlot(s.start.Slot) {
		if isNew(draft) {
			listed = append(listed, draft)
		}
	}

	previews := s.compared.beginnings
	if holdsCode(s.start.Slot) {
		previews = tellingLines
	}
	var entries []Entry
	for i, preview := range previews(listed) {
		entries = append(entries, Entry{listed[i], preview})
	}
	if isOffered {
		return &Listing{Replaced: &entries[1], Earlier: entries[2:]}
	}
	return &Listing{Earlier: entries[1:]}
}

func holdsCode(slot string) bool {
	box, _, _ := strings.Cut(slot, "/")
	return slices.Contains([]string{"code", "format", "reference", "checker", "generator", "interactor"}, box)
}

// comparison remembers the last previews. Comparing megabytes with each other is too slow for every
// key, so typing in the current draft, which is the first, doesn't renew them.
type comparison struct {
	drafts   []Draft
	previews []Preview
}

func (c *comparison) beginnings(drafts []Draft) []Preview {
	isSame := func(a, b Draft) bool { return a.ID == b.ID && (a.SavedAt == b.SavedAt || a.ID == drafts[0].ID) }
	if !slices.EqualFunc(drafts, c.drafts, isSame) {
		c.drafts, c.previews = drafts, beginnings(drafts)
	}
	return c.previews
}
