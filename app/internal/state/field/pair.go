package field

import (
	"upsolve/app/internal/state/drafts"
)

// Pair is the input and the output. What one action replaced in both comes back together.
type Pair struct {
	Input, Output *Field
}

// NewPair joins two fields.
func NewPair(input, output *Field) Pair {
	input.partner, output.partner = output, input
	input.IsInput = true
	return Pair{Input: input, Output: output}
}

// Load replaces both texts with those that the address brought.
func (p Pair) Load(input, output drafts.Content) {
	replace(change{p.Input, input}, change{p.Output, output})
}

// Replace replaces both texts at the user's wish.
func (p Pair) Replace(input, output drafts.Content) {
	p.Load(input, output)
	p.Input.Touched()
}

// noOutput is what stands beside an input that comes alone.
var noOutput = drafts.Content{Origin: drafts.Sample}

// ReturnTo loads the drafts with the given ids, if the input's is still kept.
func (p Pair) ReturnTo(inputID, outputID string) {
	input, isKept := p.Input.shelf.Find(inputID)
	if isKept {
		p.Load(input.Content, p.Output.contentOf(outputID))
	}
}

// contentOf gives no text for a draft that is no longer kept.
func (f *Field) contentOf(id string) drafts.Content {
	draft, isKept := f.shelf.Find(id)
	if !isKept {
		return noOutput
	}
	return draft.Content
}

// partnerChange returns what Bring back would do to the other box.
func (f *Field) partnerChange() (c change, isNeeded bool) {
	if f.partner == nil {
		return change{}, false
	}
	if f.shelf.ReplacedWith(f.partner.shelf) {
		replaced, isKept := f.partner.shelf.Replaced()
		return change{f.partner, replaced.Content}, isKept
	}
	// An output that was put in since then is one for the input that is going away.
	id, isFound := f.partner.shelf.ReplacedBeside(f.shelf)
	return change{f.partner, f.partner.contentOf(id)}, f.IsInput && isFound
}

// BringsPartnerBack reports whether Bring back changes the other box too.
func (f *Field) BringsPartnerBack() bool {
	c, isNeeded := f.partnerChange()
	return isNeeded && !c.Text.Equal(f.partner.Text())
}

// BringBack restores what the current text replaced, with whatever went away together with that.
func (f *Field) BringBack() {
	offered := f.Listing().Replaced
	if offered == nil {
		return
	}
	changes := []change{{f, offered.Content}}
	if c, isNeeded := f.partnerChange(); isNeeded {
		changes = append(changes, c)
	}
	replace(changes...)
	f.Touched()
	f.Focus()
}

// OpenEarlier shows an earlier draft.
func (f *Field) OpenEarlier(id string) {
	draft, isKept := f.shelf.Find(id)
	if isKept {
		f.Replace(draft.Content)
	}
}

// isLent reports whether the text is a link's or the judge's.
func (f *Field) isLent() bool {
	origin := f.Draft().Origin
	return origin == drafts.Link || origin == drafts.Found
}

// UndoLink loads what a link's text replaced, unless that text has been edited.
func (f *Field) UndoLink() {
	if replaced, isKept := f.shelf.Replaced(); isKept && f.Draft().Origin == drafts.Link {
		f.Load(replaced.Content)
	}
}
