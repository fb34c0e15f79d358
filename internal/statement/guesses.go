package statement

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/statement/reading"
)

// guessTheRest adds narrow patterns and bounds from the samples, where the facts give none.
func (d *draft) guessTheRest() {
	known := linesOf(d.facts)
	add := func(l syntax.Line) bool {
		lines := slices.Concat(known, d.guesses)
		isSaid := slices.ContainsFunc(lines, func(other syntax.Line) bool { return other.String() == l.String() })
		isAccepted := !isSaid && d.acceptsLoosely(append(lines, l))
		if isAccepted {
			d.guesses = append(d.guesses, l)
		}
		return isAccepted
	}
	described := usedIn(known...)
	isNew := func(name string) bool { return !slices.Contains(described, name) }
	if d.guessed != nil {
		for _, v := range d.guessed.Values {
			for _, l := range v.Constraints {
				if isNew(v.Name) {
					add(l)
				}
			}
		}
		for _, l := range d.guessed.Properties {
			add(l)
		}
	}
	_, untyped := d.leftOpen(slices.Concat(known, d.guesses), d.isWord)
	for _, name := range untyped {
		for _, p := range d.likelyPatterns(name, !isNew(name)) {
			if add(wordsOf(name, p)) {
				break
			}
		}
	}
	ends, _ := d.leftOpen(d.lines(), d.isWord)
	ends = d.stateImplied(d.needed(d.lines(), ends, boundsAt))
	sizes := d.sizesAbove(ends)
	guessBounds := func(ends []end) []syntax.Line { return d.guessBounds(ends, sizes) }
	d.guesses = append(d.guesses, guessBounds(d.needed(d.lines(), ends, guessBounds))...)
}

// guessLeastTerms bounds the terms of a sum from below, if only the sum does: they might be 0, or far less.
func (d *draft) guessLeastTerms() {
	text := (&syntax.File{Lines: linesOf(d.facts)}).String()
	ends, _ := d.leftOpen(d.lines(), d.isWord)
	others := slices.DeleteFunc(d.lines(), func(l syntax.Line) bool { return strings.Contains(l.String(), "sum(") })
	var ofTerms []end
	for _, e := range ends {
		if !e.isUpper && strings.Contains(text, "sum("+e.name+")") {
			ofTerms = append(ofTerms, e)
		} else {
			others = append(others, boundsAt([]end{e})...)
		}
	}
	guesses := d.guessBounds(d.needed(others, ofTerms, boundsAt), nil)
	if len(guesses) > 0 && d.jury.accepts(d.lines(), guesses) {
		d.guesses = append(d.guesses, guesses...)
	}
}

// sizesAbove finds, for each list with no upper bound, the size that its values seem to be positions in.
func (d *draft) sizesAbove(ends []end) map[string]syntax.Expr {
	const enoughValues = 4 // fewer stay below a size by chance
	sizes, names, counts := map[string]syntax.Expr{}, givenIn(d.Layout), usedIn(d.Layout...)
	for _, e := range ends {
		if !e.isUpper || e.kind != reading.Integer || len(d.values[e.name]) < enoughValues {
			continue
		}
		for i, size := range names[:max(slices.Index(names, e.name), 0)] {
			countsCases := slices.Contains([]string{"t", "q"}, strings.ToLower(size))
			isSize := (i == 0 || slices.Contains(counts, size)) && !countsCases
			within := syntax.Between(syntax.Int(1), syntax.Ident(size), e.term())
			isOutside := d.named(size).Depth < d.named(e.name).Depth
			if isSize && isOutside && d.acceptsLoosely(append(linesOf(d.facts), within)) {
				sizes[e.name] = syntax.Ident(size)
				break
			}
		}
	}
	return sizes
}

// likelyPatterns puts first those that keep to what the statement says of a word's length.
func (d *draft) likelyPatterns(name string, hasLength bool) (patterns []syntax.Pattern) {
	guessed := guess.Pattern(d.values[name])
	if letters, isRepeated := guessed.(*syntax.Repeated); isRepeated {
		if length := d.named(name).Length; length != nil {
			patterns = append(patterns, &syntax.Repeated{Of: letters.Of, Least: length})
		}
		if hasLength {
			patterns = append(patterns, &syntax.Repeated{Of: letters.Of, Sign: '+'})
		}
	}
	return append(patterns, guessed)
}

// needed returns the ends without whose bounds the format doesn't compile.
func (d *draft) needed(lines []syntax.Line, ends []end, boundsOf func([]end) []syntax.Line) []end {
	var try func(some []end)
	try = func(some []end) {
		rest := slices.DeleteFunc(slices.Clone(ends), func(e end) bool { return slices.Contains(some, e) })
		if len(some) == 0 || d.jury.build(lines, boundsOf(rest)) != nil {
			ends = rest
		} else if len(some) > 1 {
			try(some[len(some)/2:]) // the later values first: they are bounded through the earlier ones
			try(some[:len(some)/2])
		}
	}
	try(ends)
	return ends
}

// stateImplied writes out the upper bounds that a sum implies, as "the lengths sum to 1000 at most" does for the
// number of words. It returns the other ends.
func (d *draft) stateImplied(ends []end) []end {
	f := d.jury.build(d.lines(), boundsAt(ends))
	if f == nil {
		return ends
	}
	for _, c := range f.Cells {
		sum := f.Domains[c.ID].High.Clamped()
		said := slices.IndexFunc(d.facts, func(fact reading.Fact) bool {
			return strings.HasPrefix(c.Name, "sum(") && strings.Contains(fact.Line.String(), c.Name)
		})
		if said < 0 || c.Term.Cell == nil || sum > math.MaxInt64/2 {
			continue
		}
		state := func(name string, high int64) {
			if i := slices.Index(ends, end{name, true, reading.Integer}); i >= 0 {
				implied := reading.Fact{Line: ends[i].at(syntax.Int(high)), Sentence: d.facts[said].Sentence}
				spellOutFlatPowers(implied.Line)
				d.facts, ends = slices.Insert(d.facts, said+1, implied), slices.Delete(ends, i, i+1)
			}
		}
		least := f.Domains[c.Term.Cell.ID].Low.Clamped()
		if least > 0 {
			state(c.Over.CountText, sum/least)
		}
		if least >= 0 {
			state(c.Term.Cell.Name, sum)
		}
	}
	return ends
}

func (d *draft) guessBounds(ends []end, sizes map[string]syntax.Expr) (lines []syntax.Line) {
	for i, e := range ends {
		values := d.values[e.name]
		if e.kind == reading.Word {
			values = nil
			for _, word := range d.values[e.name] {
				values = append(values, strconv.Itoa(utf8.RuneCountInString(word)))
			}
		}
		low, high := guess.Bounds(values)
		high = cmp.Or(sizes[e.name], high)
		switch {
		case i > 0 && ends[i-1].name == e.name:
			lines[len(lines)-1] = syntax.Between(low, high, e.term())
		case e.isUpper:
			lines = append(lines, e.at(high))
		default:
			lines = append(lines, e.at(low))
		}
	}
	return lines
}
