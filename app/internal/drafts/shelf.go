package drafts

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"upsolve/app/internal/browser"
)

// Draft is a text and where it came from.
type Draft = browser.Draft

// Where a draft can come from.
const (
	Typed     = "typed"
	Sample    = "sample"
	File      = "file"
	Link      = "link"
	Generated = "generated"
	Found     = "found" // by the judge
)

// How much a slot keeps besides its current draft and the one that that replaced.
const (
	maxEarlier      = 20
	maxEarlierBytes = 32 << 20
)

// Shelf is the drafts of one text box for one problem.
type Shelf struct {
	Current Draft

	slot    string
	sample  Draft
	isOwn   bool    // this page load made the current record
	earlier []Draft // newest first
	dropped []string
	unsaved bool
}

// Edit records a change that the user made in the box.
func (s *Shelf) Edit(text browser.Text) {
	if !s.isOwn || s.Current.Origin != Typed {
		s.moveOn(Draft{Origin: Typed, Replaced: s.Current.Replaced})
	}
	s.Current.Text = text
	s.save()
}

// Replace puts a whole new text in place, keeping the present one so that it can be brought back.
func (s *Shelf) Replace(origin string, text browser.Text, recipe string) {
	if text.Equal(s.Current.Text) && recipe == s.Current.Recipe {
		return // a reload opens its link again, which must not hide what the link first replaced
	}
	next := Draft{Origin: origin, Text: text, Recipe: recipe, Replaced: s.Current.ID}
	if !isWork(s.Current) && (s.Current.Replaced != "" || s.Current.Origin != Generated) {
		next.Replaced = s.Current.Replaced // a look at three samples still leaves the draft a click away
	}
	// A text that comes back must not fill the shelf with copies of itself.
	if i := slices.IndexFunc(s.earlier, func(d Draft) bool { return d.Text.Equal(text) }); i >= 0 {
		s.drop(i)
	}
	s.moveOn(next)
	s.save()
}

// Replaced returns the draft that the current one replaced.
func (s *Shelf) Replaced() (Draft, bool) {
	if s.Current.Replaced == "" {
		return Draft{}, false
	}
	return s.Find(s.Current.Replaced)
}

// Find returns an earlier draft. The one with the empty id is the sample that the shelf starts with.
func (s *Shelf) Find(id string) (Draft, bool) {
	if i := slices.IndexFunc(s.earlier, func(d Draft) bool { return d.ID == id }); i >= 0 {
		return s.earlier[i], true
	}
	return s.sample, id == ""
}

func (s *Shelf) drop(i int) {
	s.dropped = append(s.dropped, s.earlier[i].ID)
	s.earlier = slices.Delete(s.earlier, i, i+1)
}

// Earlier returns the other drafts that are worth bringing back, newest first.
func (s *Shelf) Earlier() []Draft {
	return slices.DeleteFunc(slices.Clone(s.earlier), func(d Draft) bool {
		return d.ID == s.Current.Replaced || d.Origin == Sample || d.Text.Len() == 0
	})
}

// isWork tells a text that could be lost from one that a click makes again.
func isWork(d Draft) bool {
	return d.Text.Len() > 0 && d.Origin != Sample && d.Origin != Generated
}

func (s *Shelf) moveOn(next Draft) {
	if s.Current.ID != "" {
		s.earlier = slices.Insert(s.earlier, 0, s.Current)
	}
	next.ID, next.Slot = strconv.FormatUint(rand.Uint64(), 36), s.slot
	s.Current, s.isOwn = next, true
	browser.HoldDraft(s.slot, next.ID)
	s.prune()
}

// prune drops the oldest of the drafts that matter least, until the rest fit.
func (s *Shelf) prune() {
	for _, mayDrop := range []func(Draft) bool{
		func(d Draft) bool { return !isWork(d) },
		func(d Draft) bool { return d.Origin != Typed },
		func(Draft) bool { return true },
	} {
		for i := len(s.earlier) - 1; i >= 0 && s.isOverfull(); i-- {
			if draft := s.earlier[i]; mayDrop(draft) && draft.ID != s.Current.Replaced && s.isSurplus(draft) {
				s.drop(i)
			}
		}
	}
}

func (s *Shelf) isOverfull() bool {
	bytes := 0
	for _, draft := range s.earlier {
		bytes += draft.Text.Len()
	}
	return len(s.earlier) > maxEarlier || bytes > maxEarlierBytes
}

// isSurplus spares a small draft when it is only the bytes that are too many.
func (s *Shelf) isSurplus(draft Draft) bool {
	return len(s.earlier) > maxEarlier || draft.Text.Len() > maxEarlierBytes/maxEarlier
}

func (s *Shelf) save() {
	s.Current.SavedAt = time.Now().UnixMilli()
	browser.StoreDraft(s.Current, s.dropped, func(ok bool) { s.unsaved = !ok })
	s.dropped = nil
}
