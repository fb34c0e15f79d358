// Package pattern matches regular expressions that are given as text. Each is compiled when it is
// first used, so that no command pays for them at start-up.
package pattern

import (
	"regexp"
	"strconv"
	"sync"
)

var compiled sync.Map

// Compiled returns the regular expression. It panics if that is malformed.
func Compiled(pattern string) *regexp.Regexp {
	known, isKnown := compiled.Load(pattern)
	if !isKnown {
		known = regexp.MustCompile(pattern)
		compiled.Store(pattern, known)
	}
	return known.(*regexp.Regexp)
}

// Matches reports whether the pattern occurs in the text. An empty pattern never does.
func Matches(pattern, text string) bool { return pattern != "" && Compiled(pattern).MatchString(text) }

// Groups returns the groups of the first match, or nil.
func Groups(pattern, text string) []string {
	match := Compiled(pattern).FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	return match[1:]
}

// Find returns the first group of the first match, or "".
func Find(pattern, text string) string { return append(Groups(pattern, text), "")[0] }

// Number returns the first group of the first match as a number, or 0.
func Number(pattern, text string) int {
	n, _ := strconv.Atoi(Find(pattern, text))
	return n
}
