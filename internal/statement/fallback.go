package statement

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/guess"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// fallBack guesses the layout from the samples, and gives its values the statement's names and bounds.
func fallBack(doc *document.Document, misfits []reading.Reading, j *jury) *draft {
	if len(j.given) == 0 {
		return nil
	}
	said := mentioned(doc)
	if len(misfits) > 0 {
		said = misfits[0]
	}
	var r reading.Reading
	tree, err := guess.FromAll(j.given, func(guessed []guess.Value) (texts []string) {
		r.Names = pair(guessed, said.Names)
		for _, name := range r.Names {
			texts = append(texts, name.Text)
		}
		return texts
	})
	if err != nil {
		return nil
	}
	r.Layout = tree.Layout
	for _, clause := range said.Clauses {
		// A clause about a value that found no place would be said of nothing.
		if slices.ContainsFunc(clause.Subjects, func(n *reading.Name) bool { return !slices.Contains(r.Names, n) }) {
			clause = reading.Clause{Sentence: clause.Sentence, Tokens: words.Split(clause.Sentence.Text)}
		}
		r.Clauses = append(r.Clauses, clause)
	}
	return fit(doc, r, j, tree)
}

var grammar words.Grammar

// mentioned stands in for a reading where there is none. Its names are those of a picture, and of phrases such as
// "integers n and m".
func mentioned(doc *document.Document) (r reading.Reading) {
	const introduced = `integer~|number~|string~|character~|cases [,|:|—] symbols:$ ([\( ... \)] ,|and+ symbols:$)*`
	depth := 0
	for _, sentence := range doc.Sentences(document.Input, document.Constraints) {
		tokens := words.Split(sentence.Text)
		r.Clauses = append(r.Clauses, reading.Clause{Sentence: sentence, Tokens: tokens})
		if sentence.Kind == document.Figure {
			for text := range strings.Lines(sentence.Text) {
				r.Names = withNames(r.Names, formula.List(text), depth)
			}
		}
		if len(r.Names) > 0 && grammar.Find(`each|every [test] case`, tokens) != nil {
			depth = 1
		}
		for m := grammar.Find(introduced, tokens); m != nil; m = grammar.Find(introduced, m.Rest()) {
			for _, t := range m.Get("symbols") {
				r.Names = withNames(r.Names, formula.List(t.Text), depth)
			}
		}
	}
	return r
}

func withNames(names []*reading.Name, symbols []formula.Symbol, depth int) []*reading.Name {
	for _, s := range symbols {
		text := formula.Symbol{Base: s.Base}.Name()
		isKnown := slices.ContainsFunc(names, func(n *reading.Name) bool { return n.Text == text })
		if !s.IsDots() && !s.IsNumber() && !isKnown {
			name := &reading.Name{Text: text, Symbols: []string{s.Base}, Depth: depth + len(s.Subscripts)}
			names = append(names, name)
		}
	}
	return names
}

// pair gives each guessed value the statement's next name that lies as deep, or else a name of its own.
// If there are as many names as values, they go in order.
func pair(guessed []guess.Value, said []*reading.Name) (names []*reading.Name) {
	rest := said
	for _, g := range guessed {
		fits := func(n *reading.Name) bool { return n.Depth == g.Depth || len(said) == len(guessed) }
		if i := slices.IndexFunc(rest, fits); i >= 0 {
			rest[i].Depth = g.Depth
			names, rest = append(names, rest[i]), rest[i+1:]
			continue
		}
		own := &reading.Name{Text: g.Name, Depth: g.Depth}
		isTaken := func(n *reading.Name) bool { return n.Text == own.Text }
		for number := 2; slices.ContainsFunc(said, isTaken) || slices.ContainsFunc(names, isTaken); number++ {
			own.Text = g.Name + strconv.Itoa(number)
		}
		names = append(names, own)
	}
	return names
}
