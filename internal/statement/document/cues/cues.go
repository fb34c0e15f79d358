// Package cues keeps the words that statements use, in every language, as named regular expressions in a data file.
package cues

import (
	"strings"
	"sync"

	"upsolve/internal/pattern"
)

// Table returns the regular expression that has a name. It panics if there is none.
type Table func(name string) string

// Of reads a file when it is first needed. Each line has a name and an expression, or starts with "#".
// The lines of one name are alternatives, and <name> stands for an expression above.
func Of(file string) Table {
	all := sync.OnceValue(func() map[string]string { return read(file) })
	return func(name string) string { return lookUp(all(), name) }
}

func read(file string) map[string]string {
	all := map[string]string{}
	expand := func(mention string) string { return "(?:" + lookUp(all, strings.Trim(mention, "<>")) + ")" }
	for line := range strings.Lines(file) {
		name, expression, _ := strings.Cut(strings.TrimSpace(line), " ")
		if name == "" || name[0] == '#' {
			continue
		}
		if all[name] != "" {
			all[name] += "|"
		}
		expression = pattern.Compiled(`<[a-z-]+>`).ReplaceAllStringFunc(strings.TrimSpace(expression), expand)
		all[name] += "(?:" + expression + ")"
	}
	return all
}

func lookUp(all map[string]string, name string) string {
	if all[name] == "" {
		panic("no cue is named " + name)
	}
	return all[name]
}

// In reports whether a cue occurs in a text.
func (t Table) In(name, text string) bool { return pattern.Matches(t(name), text) }

// Is reports whether a cue is the whole of a text.
func (t Table) Is(name, text string) bool { return pattern.Matches("^(?:"+t(name)+")$", text) }
