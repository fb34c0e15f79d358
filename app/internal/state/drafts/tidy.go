package drafts

import (
	"cmp"
	"slices"
)

// How much a slot keeps besides the drafts that tabs show or offer to bring back.
const (
	MaxEarlier      = 20
	MaxEarlierBytes = 32 << 20
)

// worth orders drafts by how hard they are to get again.
func (c Content) worth() int {
	switch {
	case c.isBlank():
		return 0
	case c.Origin == Generated:
		return 1
	case c.Origin != Typed:
		return 2
	default:
		return 3
	}
}

// tidy deletes the copies among a slot's drafts, and then those past the limits.
func (s *Shelf) tidy() {
	shown := append(s.store.storage.ShownElsewhere(), s.current.ID)
	spared := slices.Clone(shown)
	for _, id := range shown {
		spared = append(spared, s.store.records[id].Replaced)
	}
	// What was never stored neither takes room nor stands in for a copy.
	drafts := s.store.InSlot(s.start.Slot)
	drafts = slices.DeleteFunc(drafts, func(draft Draft) bool { return s.store.failed[draft.ID] })
	slices.SortStableFunc(drafts, func(a, b Draft) int { return cmp.Compare(b.worth(), a.worth()) })

	// A text that is shown may yet be typed over, so it doesn't make a copy of it needless.
	var settled, earlier []Draft
	for _, draft := range drafts {
		isSpared := slices.Contains(spared, draft.ID)
		original := slices.IndexFunc(settled, func(kept Draft) bool { return !isSpared && kept.isSame(draft.Content) })
		if original >= 0 {
			s.store.storage.Delete(draft, settled[original])
			continue
		}
		if !slices.Contains(shown, draft.ID) {
			settled = append(settled, draft)
		}
		if !isSpared {
			earlier = append(earlier, draft)
		}
	}
	s.deleteSurplus(earlier)
}

// deleteSurplus deletes the drafts that don't fit the limits, of a list that has the most valuable first.
func (s *Shelf) deleteSurplus(earlier []Draft) {
	count, bytes := 0, 0
	for _, draft := range earlier {
		if count == MaxEarlier || bytes+draft.Text.Len() > MaxEarlierBytes {
			s.store.storage.Delete(draft)
			continue
		}
		count++
		bytes += draft.Text.Len()
	}
}
