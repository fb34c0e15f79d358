package running

import (
	"path"
	"slices"
	"strings"

	"upsolve/app/internal/text"
	"upsolve/internal/source"
)

// CodeBytes is as much of a program as shows its language. A judge takes no longer source.
const CodeBytes = 64 << 10

// Find returns the default for an id that names no language.
func Find(id LanguageID) *Language {
	return Languages[max(slices.IndexFunc(Languages, func(l *Language) bool { return l.ID == id }), 0)]
}

// LanguageOfCode returns the language that code is plainly in, or "".
func LanguageOfCode(code text.Text) LanguageID {
	switch beginning := code.Excerpt(0, CodeBytes); {
	case source.LooksLikeCpp(beginning):
		return Cpp
	case source.LooksLikePython(beginning):
		return Python
	default:
		return ""
	}
}

// LanguageOfFile returns the language that a file's name shows, or "".
func LanguageOfFile(name string) LanguageID {
	for _, language := range Languages {
		if slices.Contains(language.Extensions, strings.ToLower(path.Ext(name))) {
			return language.ID
		}
	}
	return ""
}
