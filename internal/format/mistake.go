package format

import (
	"strings"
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

// In words the mistake, with its line.
func (m *Mistake) In(lang wording.Lang) string {
	text := lang.Pick(m.Cause)
	if m.Line > 0 {
		text = lang.Say("line {0}: {1}", "строка {0}: {1}", m.Line, text)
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

func mistakeAt(line int, cause solver.Phrase, fix ...solver.Phrase) *Mistake {
	m := &Mistake{Line: line, Cause: cause}
	if len(fix) > 0 {
		m.Fix = fix[0]
	}
	return m
}

// shown makes a user's text fit for a message.
func shown(text string) string {
	const longest = 60
	if utf8.RuneCountInString(text) > longest {
		text = string([]rune(text)[:longest]) + "…"
	}
	return wording.Visible(text)
}

// closest returns the candidate that the word is most likely a slip for, or "".
func closest(word string, candidates []string) (best string) {
	least := min(utf8.RuneCountInString(word)/3, 2) + 1
	for _, candidate := range candidates {
		if d := editDistance([]rune(plainly(word)), []rune(plainly(candidate))); d < least {
			best, least = candidate, d
		}
	}
	return best
}

var cyrillicTwins = strings.NewReplacer("а", "a", "в", "b", "с", "c", "е", "e", "н", "h", "к", "k", "м", "m", "о", "o", "р", "p", "т", "t", "х", "x", "у", "y")

func plainly(word string) string { return cyrillicTwins.Replace(strings.ToLower(word)) }

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
