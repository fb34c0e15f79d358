package running

import (
	"cmp"

	"upsolve/app/internal/text"
	"upsolve/internal/language"
	"upsolve/internal/source"
)

// CodeBytes is as much of a program as shows its language. A judge takes no longer source.
const CodeBytes = 64 << 10

// Find returns the page's language with an id, or else its default one.
func Find(id language.ID) *language.Language {
	return cmp.Or(language.FindInPage(id), language.InPage()[0])
}

// LanguageOfCode returns the language that code is plainly in, or "".
func LanguageOfCode(code text.Text) language.ID {
	switch beginning := code.Excerpt(0, CodeBytes); {
	case source.LooksLikeCpp(beginning):
		return language.Cpp
	case source.LooksLikePython(beginning):
		return language.Python
	default:
		return ""
	}
}

// LanguageOfFile returns the language that a file's name shows, or "" unless the page runs it.
func LanguageOfFile(name string) language.ID {
	l := language.OfFile(name)
	if l == nil || !l.RunsInPage() {
		return ""
	}
	return l.ID
}
