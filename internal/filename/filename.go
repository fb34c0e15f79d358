// Package filename turns the name of a file into text.
package filename

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Shown returns a path as UTF-8. A name that isn't is taken to come from a zip made on a Russian Windows.
func Shown(path string) string {
	if utf8.ValidString(path) {
		return path
	}
	names := strings.Split(path, "/")
	for i, name := range names {
		if !utf8.ValidString(name) {
			names[i] = FromCP866(name)
		}
	}
	return strings.Join(names, "/")
}

// FromCP866 can't fail, and keeps different names different: each byte has a character of its own.
func FromCP866(name string) string {
	decoded, _ := charmap.CodePage866.NewDecoder().String(name)
	return decoded
}
