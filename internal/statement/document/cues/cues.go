// Package cues keeps the words that statements use, in every language, as named regular expressions in a data file.
package cues

import (
	"regexp/syntax"
	"slices"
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
func (t Table) In(name, text string) bool {
	return hasWordsOf(treeOf(t(name)), text) && pattern.Matches(t(name), text)
}

// Is reports whether a cue is the whole of a text.
func (t Table) Is(name, text string) bool {
	return hasWordsOf(treeOf(t(name)), text) && pattern.Matches("^(?:"+t(name)+")$", text)
}

var trees sync.Map

func treeOf(expression string) *syntax.Regexp {
	tree, isKnown := trees.Load(expression)
	if !isKnown {
		parsed, err := syntax.Parse(expression, syntax.Perl)
		if err != nil {
			panic(err)
		}
		tree, _ = trees.LoadOrStore(expression, parsed)
	}
	return tree.(*syntax.Regexp)
}

// hasWordsOf reports whether a text has the words that any match needs. Most texts don't, and this tells so
// many times sooner than the expression does.
func hasWordsOf(tree *syntax.Regexp, text string) bool {
	switch tree.Op {
	case syntax.OpLiteral:
		return tree.Flags&syntax.FoldCase != 0 || strings.Contains(text, string(tree.Rune))
	case syntax.OpAlternate:
		return slices.ContainsFunc(tree.Sub, func(sub *syntax.Regexp) bool { return hasWordsOf(sub, text) })
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		return !slices.ContainsFunc(tree.Sub, func(sub *syntax.Regexp) bool { return !hasWordsOf(sub, text) })
	default:
		return true
	}
}
