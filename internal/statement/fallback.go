package statement

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// fallBack guesses the layout from the samples, and gives its values the statement's names and bounds.
func fallBack(doc *document.Document, misfits []reading.Reading, j *jury) *draft {
	if len(j.samples) == 0 {
		return nil
	}
	layout, hints, err := guess.Lines(j.samples)
	if err != nil {
		return nil
	}
	said := mentioned(doc)
	if len(misfits) > 0 {
		said = misfits[0]
	}
	guessed := declaredIn(layout, 0)
	r := reading.Reading{Layout: layout, Names: pair(guessed, said.Names)}
	rename(slices.Concat(layout, hints), guessed, r.Names)
	for _, clause := range said.Clauses {
		// A clause about a value that found no place would be said of nothing.
		if slices.ContainsFunc(clause.Subjects, func(n *reading.Name) bool { return !slices.Contains(r.Names, n) }) {
			clause = reading.Clause{Sentence: clause.Sentence, Tokens: words.Split(clause.Sentence.Text)}
		}
		r.Clauses = append(r.Clauses, clause)
	}
	d := fit(doc, r, j, hints)
	if d != nil {
		d.isLayoutGuessed = true
	}
	return d
}

// mentioned stands in for a reading where there is none: it has the symbols of the Input section, in their order.
func mentioned(doc *document.Document) (r reading.Reading) {
	for _, sentence := range doc.Sentences(document.Input, document.Constraints) {
		tokens := words.Split(sentence.Text)
		r.Clauses = append(r.Clauses, reading.Clause{Sentence: sentence, Tokens: tokens})
		for _, t := range tokens {
			if t.Kind != words.Formula || sentence.Section != document.Input {
				continue
			}
			for _, s := range formula.List(t.Text) {
				isIndex := s.Base == "i" || s.Base == "j"
				if !s.IsDots() && !s.IsNumber() && !isIndex && reading.Find(r.Names, s) == nil {
					text := formula.Symbol{Base: s.Base}.Name()
					r.Names = append(r.Names, &reading.Name{Text: text, Symbols: []string{s.Base}, Depth: len(s.Subscripts)})
				}
			}
		}
	}
	return r
}

// pair gives each guessed value the statement's next name that lies as deep, or else a name of its own.
func pair(guessed []declared, said []*reading.Name) (names []*reading.Name) {
	rest := said
	for _, g := range guessed {
		i := slices.IndexFunc(rest, func(n *reading.Name) bool { return n.Depth == g.depth })
		if i >= 0 {
			names, rest = append(names, rest[i]), rest[i+1:]
			continue
		}
		own := &reading.Name{Text: g.name, Depth: g.depth}
		isTaken := func(n *reading.Name) bool { return n.Text == own.Text }
		for number := 2; slices.ContainsFunc(said, isTaken) || slices.ContainsFunc(names, isTaken); number++ {
			own.Text = g.name + strconv.Itoa(number)
		}
		names = append(names, own)
	}
	return names
}

func rename(lines []syntax.Line, guessed []declared, names []*reading.Name) {
	renamed := map[string]string{}
	for i, g := range guessed {
		renamed[g.name] = names[i].Text
	}
	uses := map[*syntax.Name]string{} // a node may stand in several places
	eachExpr(lines, func(e *syntax.Expr) {
		if name, isName := (*e).(*syntax.Name); isName && renamed[name.Text] != "" {
			uses[name] = renamed[name.Text]
		}
	})
	for name, text := range uses {
		name.Text = text
	}
	syntax.Walk(lines, func(l syntax.Line, _ int) {
		if row, isRow := l.(*syntax.Row); isRow {
			for _, v := range valuesIn(row) {
				v.Name = renamed[v.Name]
			}
		}
	})
}
