// Package translations holds the Russian of every phrase, in gettext's PO files. See docs/translating.md.
// Errors in the files are left to the tests: a phrase without a translation is shown in English.
package translations

import (
	"maps"
	"sync"
)

var (
	loading sync.Once
	russian = Catalog{}
)

// Russian returns a phrase's translation, or "" if it has none. The files are read at the first call.
func Russian(key Key) string {
	loading.Do(func() {
		entries, _ := files.ReadDir("ru")
		for _, entry := range entries {
			text, _ := files.ReadFile("ru/" + entry.Name())
			catalog, _ := Parse(string(text))
			maps.Copy(russian, catalog)
		}
	})
	return russian[key]
}
