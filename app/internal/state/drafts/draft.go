// Package drafts keeps what users wrote, and what a sample, a file or a link replaced.
//
// No action in any tab deletes the only copy of a text, short of the limits in tidy.go:
//   - A record is overwritten only by typing, in the page load that made it, while no other tab shows it.
//   - A record is deleted only as it was last seen, and only while no tab shows or offers it.
//   - A tab that learns that it lost a race for the record that it shows stores its text anew.
package drafts

import "upsolve/app/internal/text"

// Origin is where a draft came from.
type Origin string

// The origins.
const (
	Typed     Origin = "typed"
	Sample    Origin = "sample"
	File      Origin = "file"
	Link      Origin = "link"
	Generated Origin = "generated"
	Found     Origin = "found" // by the judge
)

// Content is a text and where it came from.
type Content struct {
	Origin Origin
	Text   text.Text
	Recipe string // of an unedited generated test
}

// Draft is a stored record. docs/links.md describes the fields.
type Draft struct {
	Content
	ID, Slot string
	Replaced string // the draft that Bring back restores; empty for the text that the slot starts with
	Action   string // the same in drafts that took their places together
	SavedAt  int64
}

// isOwn tells the user's work from a text that they were only shown.
func (c Content) isOwn() bool {
	return c.Text.Len() > 0 && (c.Origin == Typed || c.Origin == File)
}

// isBlank reports whether there is nothing to miss in the text.
func (c Content) isBlank() bool { return c.Text.Len() == 0 || c.Origin == Sample }

func (c Content) isSame(other Content) bool {
	return c.Recipe == other.Recipe && c.Text.Equal(other.Text)
}

// Storage is one tab's view of the records that all tabs share.
type Storage interface {
	// Load returns every record, or false if storage is blocked.
	Load() ([]Draft, bool)
	// Watch has changed called for each record that another tab wrote, and deleted for each that any tab deleted.
	Watch(changed func(Draft), deleted func(id string))
	Put(draft Draft, done func(isStored bool))
	// Delete removes a record, provided that it and the witnesses are stored with the same SavedAt as here.
	Delete(draft Draft, witnesses ...Draft)

	// Show notes the record that this tab shows in a slot, for a reload to find and other tabs to spare.
	Show(slot, id string)
	// Shown returns what was last noted for a slot, or "".
	Shown(slot string) string
	ShownElsewhere() []string
}
