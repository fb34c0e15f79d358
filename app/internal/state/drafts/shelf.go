package drafts

import (
	"slices"

	"upsolve/app/internal/text"
)

// Shelf is the drafts of one box for one problem.
type Shelf struct {
	store    *Store
	start    Draft // shown until there is a record; its ID is empty
	current  Draft
	isMine   bool     // this page load made the current record
	listing  *Listing // nil when it has to be worked out again
	compared comparison
}

// Current returns the draft that the box shows.
func (s *Shelf) Current() Draft { return s.current }

// Find returns a draft by its id. The one with the empty id is the text that the shelf starts with.
func (s *Shelf) Find(id string) (Draft, bool) {
	if id == "" {
		return s.start, true
	}
	draft, isKept := s.store.find(id)
	return draft, isKept && draft.Slot == s.start.Slot
}

// Edit records a change that the user typed.
func (s *Shelf) Edit(edited text.Text) {
	next := s.current
	next.Content = Content{Origin: Typed, Text: edited}
	next.SavedAt = s.store.stamp()
	if !s.mayOverwrite() {
		s.add(next)
		return
	}
	s.current = next
	s.store.save(next, func() {})
}

func (s *Shelf) mayOverwrite() bool {
	return s.isMine && s.current.Origin == Typed && !slices.Contains(s.store.storage.ShownElsewhere(), s.current.ID)
}

// add stores a new current draft, and then makes room for it.
func (s *Shelf) add(draft Draft) { s.store.save(s.show(draft), s.tidy) }

// show makes the draft the current one, and returns it with its new id.
func (s *Shelf) show(draft Draft) Draft {
	draft.ID = newID()
	s.current, s.isMine = draft, true
	s.store.storage.Show(draft.Slot, draft.ID)
	return draft
}

// Change is a whole new text for a shelf.
type Change struct {
	Shelf *Shelf
	Content
}

// Replace makes the changes as one action: what they replace is kept, and comes back together.
func Replace(changes ...Change) {
	// A reload opens its link again, which must not hide what the link first replaced.
	if !slices.ContainsFunc(changes, func(c Change) bool { return !c.isSame(c.Shelf.current.Content) }) {
		return
	}
	action, keepsOffer := newID(), keepsOffer(changes)
	for _, change := range changes {
		shelf := change.Shelf
		next := Draft{Content: change.Content, Slot: shelf.start.Slot, Replaced: shelf.current.ID, Action: action}
		next.SavedAt = shelf.store.stamp()
		if keepsOffer {
			next.Replaced = shelf.current.Replaced
		}
		if keepsOffer && len(changes) == 1 {
			next.Action = shelf.current.Action // what is offered still belongs with the other box's
		}
		shelf.add(next)
	}
}

// keepsOffer reports whether Bring back should go on offering what it does now, so that after a look
// at three samples or links the user's own work is still one click away.
func keepsOffer(changes []Change) bool {
	offersWork, isAllBlank := false, true
	for _, change := range changes {
		current := change.Shelf.current
		if current.isOwn() {
			return false
		}
		offered, _ := change.Shelf.Find(current.Replaced)
		offersWork = offersWork || offered.isOwn() && !offered.isSame(change.Content)
		isAllBlank = isAllBlank && current.isBlank()
	}
	return offersWork || isAllBlank
}

// Replaced returns the draft that the current one replaced.
func (s *Shelf) Replaced() (Draft, bool) { return s.Find(s.current.Replaced) }

// ReplacedWith reports whether one action replaced the texts of both shelves.
func (s *Shelf) ReplacedWith(other *Shelf) bool {
	if s.current.Action == "" && other.current.Action == "" {
		// Records without the field: only a link's texts are known to have come together.
		return s.current.Origin == Link && (other.current.Origin == Link || other.current.Text.Len() == 0)
	}
	return s.current.Action == other.current.Action
}

// ReplacedBeside returns the id of what this shelf lost to the action that brought the other's
// text, whatever has come here since.
func (s *Shelf) ReplacedBeside(other *Shelf) (id string, isFound bool) {
	for _, draft := range s.store.InSlot(s.start.Slot) {
		if draft.Action != "" && draft.Action == other.current.Action {
			return draft.Replaced, true
		}
	}
	return "", false
}
