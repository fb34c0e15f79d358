package translations

import (
	"cmp"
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

// Parse reads a PO file, up to its first malformed line.
func Parse(text string) (Catalog, error) {
	catalog := Catalog{}
	var repeated error
	err := scan(text, func(key Key, translation string) {
		if _, isKnown := catalog[key]; isKnown {
			repeated = fmt.Errorf("%q is translated twice", key.English)
		}
		catalog[key] = translation
	})
	delete(catalog, Key{}) // the file's header
	return catalog, cmp.Or(err, repeated)
}

// scan hands over each entry. Plural forms stand inside a phrase, so there is no msgid_plural.
func scan(text string, add func(key Key, translation string)) error {
	var key Key
	var translation string
	var keyword string // the last one seen: a line without one continues its text
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if line[0] != '"' {
			if keyword == "msgstr" {
				add(key, translation)
				key, translation = Key{}, ""
			}
			keyword, line, _ = strings.Cut(line, " ")
		}
		value, err := unquote(line)
		switch {
		case err == nil && keyword == "msgctxt":
			key.Context += value
		case err == nil && keyword == "msgid":
			key.English += value
		case err == nil && keyword == "msgstr":
			translation += value
		default:
			return fmt.Errorf("line %d: expected msgctxt, msgid or msgstr, and a text in quotes", number)
		}
	}
	add(key, translation)
	return nil
}

// unquote is quicker than strconv's for a text without escapes, which matters at start-up.
func unquote(quoted string) (string, error) {
	text, hasOpening := strings.CutPrefix(quoted, `"`)
	text, rest, hasClosing := strings.Cut(text, `"`)
	if hasOpening && hasClosing && rest == "" && !strings.Contains(text, `\`) {
		return text, nil
	}
	return strconv.Unquote(quoted)
}
