// Package homework remembers which answers a browser hides. That is kept in settings, so that it holds in every tab,
// and outlasts the link: the first edit takes that out of the address.
package homework

import (
	"bytes"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
)

// Record is the homework of one problem. docs/links.md describes its two settings.
type Record struct {
	Settings port.Settings
	Drafts   *drafts.Store
	Owner    string
}

// State is what a record holds. An input is known by its fingerprint.
type State struct {
	Active     string   // the homework being worked on. While there is one, every answer is hidden
	Unrevealed []string // all that were opened and not revealed
}

// unknown is the active homework of a setting that doesn't say which input it had.
const unknown = "on"

// State reads the record.
func (r Record) State() State {
	return State{
		Active:     r.Settings.Setting("homework/" + r.Owner),
		Unrevealed: strings.Fields(r.Settings.Setting("homework-inputs/" + r.Owner)),
	}
}

func (r Record) write(s State) {
	slices.Sort(s.Unrevealed)
	r.Settings.SetSetting("homework/"+r.Owner, s.Active)
	r.Settings.SetSetting("homework-inputs/"+r.Owner, strings.Join(slices.Compact(s.Unrevealed), " "))
}

// Migrate fills in a setting that doesn't name its input. Any input that a link may have brought could be
// the homework, so all of them are hidden, and the newest becomes the active one.
func (r Record) Migrate() {
	s := r.State()
	if s.Active != unknown {
		return
	}
	for _, draft := range slices.Backward(r.Drafts.InSlot("input/" + r.Owner)) {
		if draft.Origin == drafts.Link || draft.Origin == drafts.Generated {
			s.Active = fingerprint(draft.Text)
			s.Unrevealed = append(s.Unrevealed, s.Active)
		}
	}
	r.write(s)
}

// Assign makes an input the active homework.
func (r Record) Assign(input text.Text) {
	active := fingerprint(input)
	r.write(State{active, append(r.State().Unrevealed, active)})
}

// Merge adds the homework of another browser.
func (r Record) Merge(other State) {
	s := r.State()
	if s.Active == "" {
		s.Active = other.Active
	}
	r.write(State{s.Active, append(s.Unrevealed, other.Unrevealed...)})
}

// Has reports whether an input is that of a homework that wasn't revealed.
func (r Record) Has(input text.Text) bool {
	unrevealed := r.State().Unrevealed
	return len(unrevealed) > 0 && slices.Contains(unrevealed, fingerprint(input))
}

// Reveal ends the active homework, and no other.
func (r Record) Reveal() {
	s := r.State()
	r.write(State{Unrevealed: slices.DeleteFunc(s.Unrevealed, func(other string) bool { return other == s.Active })})
}

// fingerprint is the same however an input's values are separated.
func fingerprint(input text.Text) string {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '[' || r == ']' }
	var values []byte
	for value := range bytes.FieldsFuncSeq(input.Bytes(), isSeparator) {
		values = append(append(values, value...), ' ')
	}
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(values)), 16)
}
