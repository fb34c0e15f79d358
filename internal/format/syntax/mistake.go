package syntax

import (
	"cmp"
	"unicode/utf8"

	"upsolve/internal/wording"
	"upsolve/solver"
)

// Mistake is something wrong in a format, or in an input.
type Mistake struct {
	Line  int // from 1; 0 if it is of the whole text
	Cause solver.Phrase
	Fix   solver.Phrase // empty if there is no likely one
}

// In returns the message in one language, with its line.
func (m *Mistake) In(lang wording.Lang) string {
	text := lang.Pick(m.Cause)
	if m.Line > 0 {
		text = lang.Say("line {0}: {1}", m.Line, text)
	}
	if fix := lang.Pick(m.Fix); fix != "" {
		text += ". " + fix
	}
	return text
}

// Phrase is In, in both languages.
func (m *Mistake) Phrase() solver.Phrase {
	return solver.Phrase{EN: m.In(wording.English), RU: m.In(wording.Russian)}
}

func (m *Mistake) Error() string { return m.In(wording.English) }

var both wording.Both

// MistakeAt returns a mistake, with a likely fix if one is given.
func MistakeAt(line int, cause solver.Phrase, fix ...solver.Phrase) *Mistake {
	return &Mistake{Line: line, Cause: cause, Fix: cmp.Or(fix...)}
}

// Shown makes a user's text fit for a message.
func Shown(text string) string {
	const longest = 60
	if utf8.RuneCountInString(text) > longest {
		text = string([]rune(text)[:longest]) + "…"
	}
	return wording.Visible(text)
}
