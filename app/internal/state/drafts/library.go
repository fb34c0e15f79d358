package drafts

import (
	"strings"

	"upsolve/app/internal/text"
)

// The user's library is kept beside the drafts, in slots that no box shows, with no earlier versions.
const libraryPrefix = "library/"

func isOfLibrary(slot string) bool { return strings.HasPrefix(slot, libraryPrefix) }

// Library returns the record of each of its items, by key.
func (s *Store) Library() map[string]Draft {
	items := map[string]Draft{}
	for slot, draft := range s.Newest() {
		if isOfLibrary(slot) {
			items[slot[len(libraryPrefix):]] = draft
		}
	}
	return items
}

// AddToLibrary takes the place of an item with that key. This tab has it even if storage refuses it.
func (s *Store) AddToLibrary(key string, content text.Text) {
	earlier := s.InSlot(libraryPrefix + key)
	draft := Draft{Content: Content{Origin: File, Text: content}, ID: newID(), Slot: libraryPrefix + key}
	draft.SavedAt = s.stamp()
	s.save(draft, func() {
		s.drop(earlier)
		s.CodeStored()
	})
}

// RemoveFromLibrary deletes an item.
func (s *Store) RemoveFromLibrary(key string) { s.drop(s.InSlot(libraryPrefix + key)) }

func (s *Store) drop(records []Draft) {
	for _, draft := range records {
		delete(s.records, draft.ID)
		delete(s.failed, draft.ID)
		s.storage.Delete(draft)
	}
}

// IsRefused reports whether storage has failed to keep a record.
func (s *Store) IsRefused(id string) bool { return s.failed[id] }
