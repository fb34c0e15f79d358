package toolchain

import (
	"regexp"
	"strconv"
)

// Patterns are compiled where they are used, so that other commands don't pay for them at start-up.

// groups returns the groups of the first match, or nil.
func groups(pattern, text string) []string {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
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
