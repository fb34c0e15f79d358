package source

import "upsolve/internal/language"

// LanguageOfFile is a SHIM: call language.OfFile.
func LanguageOfFile(name string) string {
	if l := language.OfFile(name); l != nil {
		return string(l.ID)
	}
	return ""
}
