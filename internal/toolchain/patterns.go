package toolchain

import (
	"regexp"
	"strconv"
	"sync"
)

// Patterns are compiled when they are first used, so that other commands don't pay for them at start-up.
var patterns sync.Map

func compiled(pattern string) *regexp.Regexp {
	known, isKnown := patterns.Load(pattern)
	if !isKnown {
		known = regexp.MustCompile(pattern)
		patterns.Store(pattern, known)
	}
	return known.(*regexp.Regexp)
}

// groups returns the groups of the first match, or nil.
func groups(pattern, text string) []string {
	match := compiled(pattern).FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	return match[1:]
}

func matches(pattern, text string) bool { return groups(pattern, text) != nil }

// find returns the first group of the first match, or nothing.
func find(pattern, text string) string {
	return append(groups(pattern, text), "")[0]
}

// number returns 0 for what isn't one.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func (w *workshop) namePattern() string { return regexp.QuoteMeta(w.name) }
