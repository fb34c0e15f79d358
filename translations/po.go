package translations

import (
	"fmt"
	"strconv"
	"strings"
)

// Key names a phrase. The context tells apart those that are the same in English, and is usually empty.
type Key struct {
	Context, English string
}

// Catalog is a file's translations.
type Catalog map[Key]string

// Parse reads a PO file, up to its first error. Plural forms stand inside a phrase, so there is no msgid_plural.
func Parse(text string) (Catalog, error) {
	catalog := make(Catalog, strings.Count(text, "\nmsgid "))
	var key Key
	var keyword string // the last one seen: a line without one continues its string
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if line[0] != '"' {
			if keyword == "msgstr" {
				key = Key{}
			}
			keyword, line, _ = strings.Cut(line, " ")
			if _, isKnown := catalog[key]; isKnown && keyword == "msgstr" {
				return catalog, fmt.Errorf("line %d: the phrase is translated twice", number)
			}
		}
		value, err := strconv.Unquote(line)
		switch {
		case err == nil && keyword == "msgctxt":
			key.Context += value
		case err == nil && keyword == "msgid":
			key.English += value
		case err == nil && keyword == "msgstr":
			catalog[key] += value
		default:
			return catalog, fmt.Errorf("line %d: expected msgctxt, msgid or msgstr, and a text in quotes", number)
		}
	}
	delete(catalog, Key{}) // the file's header
	return catalog, nil
}
