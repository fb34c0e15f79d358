package sheet

import (
	"regexp"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/pattern"
)

// MaxLibraryBytes is the most that the user's library may hold. Every visit reads all of it.
const MaxLibraryBytes = 8 << 20

// LibraryItem is a file or a folder of the user's library. Its language and its name identify it.
type LibraryItem struct {
	Language language.ID
	Name     string
	// Packed has each file's path and text, with a NUL after each. A path is the name, or starts with it.
	Packed string
}

// NewLibraryItem takes files that have no NUL.
func NewLibraryItem(id language.ID, name string, files []Part) LibraryItem {
	var packed strings.Builder
	for _, file := range files {
		packed.WriteString(file.Name + "\x00" + file.Text + "\x00")
	}
	return LibraryItem{id, name, packed.String()}
}

// IsFile tells a file from a folder.
func (item LibraryItem) IsFile() bool { return strings.HasPrefix(item.Packed, item.Name+"\x00") }

// IsNamedIn reports whether the code includes or imports the item, or a file in it.
func (item LibraryItem) IsNamedIn(code string) bool {
	name, use := item.Name, `#\s*include\s*["<](.*/)?NAME[">/]`
	if item.Language == language.Python {
		name, use = strings.TrimSuffix(name, ".py"), `(?m)^\s*(from\s+|import\s+([\w ]+,\s*)*)NAME\b`
	}
	return strings.Contains(code, name) &&
		pattern.Matches(strings.Replace(use, "NAME", regexp.QuoteMeta(name), 1), code)
}

// Files returns them, named by their paths.
func (item LibraryItem) Files() (files []Part) {
	for fields := strings.Split(item.Packed, "\x00"); len(fields) > 1; fields = fields[2:] {
		files = append(files, Part{fields[0], fields[1]})
	}
	return files
}
