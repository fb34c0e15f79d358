// Package facts reads what a statement promises of its input: bounds, patterns and properties.
// A sentence that promises more than could be written in the format is reported as unread.
package facts

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// Result is what a statement says besides the layout.
type Result struct {
	Facts  []reading.Fact
	Unread []document.Sentence
	// Unbounded are the words that lack a pattern or a greatest length, and the numbers that lack a bound on a side.
	Unbounded []*reading.Name
}

type reader struct {
	Result
	rules  []rule
	values []*value
	kinds  []*syntax.Row // of query
	story  []sentence    // the legend, the output and the notes

	hasCases        bool // the input is several test cases
	hasConstraints  bool // a section lists the constraints, so the legend is unlikely to add any
	repeatsPromises bool // that section has words too, and not only bounds
	graph           graph
	looseLetters    []looseLetter
	// postponed are the promises that can be written only when all bounds are known.
	postponed   []promise
	withNumbers []document.Sentence // that passed as harmless, but may hold a bound that is missing
	isInPromise bool                // the items of a list follow "it is guaranteed that:"
	latest      []*value            // what the last clause spoke of
}

type sentence struct {
	document.Sentence
	tokens []words.Token
}

type promise struct {
	sentence document.Sentence
	write    func() bool
}

// Read takes one reading of the layout, with the clauses that it has left.
func Read(doc *document.Document, layout reading.Reading) Result {
	if len(layout.Names) == 0 {
		return Result{}
	}
	r := &reader{rules: newRules(), values: valuesOf(layout), kinds: kindsOf(layout.Layout)}
	r.hasConstraints = len(doc.Sentences(document.Constraints)) > 0
	r.repeatsPromises = slices.ContainsFunc(doc.Sentences(document.Constraints), func(s document.Sentence) bool {
		return has(`%`, words.Split(s.Text))
	})
	for _, s := range doc.Sentences(document.Legend, document.Output, document.Notes) {
		r.story = append(r.story, sentence{s, tidy(words.Split(s.Text))})
	}
	r.hasCases = hasCases(doc, layout.Layout)
	r.nameLengths(layout.Clauses)
	for _, c := range layout.Clauses {
		if starts(`hack~ | [in order] to hack`, c.Tokens) { // what follows is of another input
			break
		}
		if !has(`hacks`, c.Tokens) {
			r.readClause(c)
		}
	}
	r.readStory()
	for _, p := range r.postponed {
		if !p.write() {
			r.leaveUnread(p.sentence)
		}
	}
	r.checkSharedValues()
	r.writeGraph()
	r.linkLengths()
	r.writePatterns()
	r.dropImplied()
	r.findUnbounded()
	if len(r.Unbounded) > 0 {
		for _, s := range r.withNumbers {
			r.leaveUnread(s)
		}
	}
	slices.SortStableFunc(r.Unread, func(a, b document.Sentence) int { return a.Block - b.Block })
	return r.Result
}

func (r *reader) add(s document.Sentence, line syntax.Line) {
	text := line.String()
	if !slices.ContainsFunc(r.Facts, func(f reading.Fact) bool { return f.Line.String() == text }) {
		r.Facts = append(r.Facts, reading.Fact{Line: line, Sentence: s})
	}
}

func (r *reader) addProperty(s document.Sentence, kind string, values ...*value) {
	property := &syntax.Property{Kinds: []string{kind}}
	for _, v := range values {
		property.Names = append(property.Names, v.ident())
	}
	r.add(s, property)
}

// hasProperty reports whether a value has one of the properties, alone or with other values.
func (r *reader) hasProperty(v *value, kinds ...string) bool {
	return slices.ContainsFunc(r.Facts, func(f reading.Fact) bool {
		p, isProperty := f.Line.(*syntax.Property)
		return isProperty && slices.Contains(kinds, p.Kinds[0]) &&
			slices.ContainsFunc(p.Names, func(n *syntax.Name) bool { return n.Text == v.Text })
	})
}

// dropImplied leaves out the lines that a stronger property or a longer chain makes needless.
func (r *reader) dropImplied() {
	var implied []string
	for _, f := range r.Facts {
		names, kind, _ := strings.Cut(f.Line.String(), " is ")
		switch kind {
		case "increasing", "decreasing", "permutation":
			implied = append(implied, names+" is distinct")
		case "simple", tree, forest:
			implied = append(implied, names+" is distinct", strings.Replace(names, " ", " != ", 1))
		}
		if bound, isBound := f.Line.(*syntax.Bound); isBound && len(bound.Chains[0].Signs) > 1 {
			for _, p := range comparisonsOf(f) {
				implied = append(implied, syntax.Compare(p.left, p.sign, p.right).String())
			}
		}
		if kind == "increasing" {
			implied = append(implied, names+" is sorted")
		}
	}
	r.Facts = filter(r.Facts, func(f reading.Fact) bool { return !slices.Contains(implied, f.Line.String()) })
}

func (r *reader) leaveUnread(s document.Sentence) {
	if !slices.ContainsFunc(r.Unread, func(other document.Sentence) bool { return other.Text == s.Text }) {
		r.Unread = append(r.Unread, s)
	}
}

func filter[T any](all []T, keeps func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keeps(item) })
}

func every[T any](all []T, holds func(T) bool) bool { return len(filter(all, holds)) == len(all) }
