package statement

import (
	"math"
	"slices"
	"strconv"

	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/reading"
)

// A format must bound every value. So that a part of one can be tried, each value gets the widest bounds that there
// are. Those that turn out to be needed are what the statement leaves open, and guesses take their place.

// end is the lower or the upper end of a value's range, or of a word's length.
type end struct {
	name    string
	isUpper bool
	kind    reading.Kind
}

func (e end) term() syntax.Expr {
	if e.kind == reading.Word {
		return &syntax.Call{Function: "len", Args: []syntax.Expr{syntax.Ident(e.name)}}
	}
	return syntax.Ident(e.name)
}

func (e end) at(limit syntax.Expr) syntax.Line {
	if e.isUpper {
		return syntax.Compare(e.term(), "<=", limit)
	}
	return syntax.Compare(limit, "<=", e.term())
}

func boundsAt(ends []end) (lines []syntax.Line) {
	for _, e := range ends {
		far := int64(math.MaxInt64)
		switch e.kind {
		case reading.Real:
			far = 1e9 // so that its digits fit an integer
		case reading.Word:
			far = model.MaxValues
		}
		if !e.isUpper {
			far = -far
		}
		lines = append(lines, e.at(syntax.Int(far)))
	}
	return lines
}

// typedBy returns the names that a line makes words or real numbers.
func typedBy(l syntax.Line) map[string]reading.Kind {
	kinds := map[string]reading.Kind{}
	switch l := l.(type) {
	case *syntax.Words:
		for _, name := range l.Names {
			kinds[name.Text] = reading.Word
		}
	case *syntax.Property:
		if slices.ContainsFunc(l.Kinds, func(kind string) bool { return pattern.Matches(`^(real|fixed)`, kind) }) {
			for _, name := range l.Names {
				kinds[name.Text] = reading.Real
			}
		}
	}
	return kinds
}

// leftOpen returns the ends of all values, and the words to which the lines give no pattern.
func (d *draft) leftOpen(lines []syntax.Line, isWord func(name string) bool) (ends []end, untyped []string) {
	for _, name := range declaredIn(d.Layout) {
		kind := reading.Integer
		for _, l := range lines {
			kind = max(kind, typedBy(l)[name])
		}
		if kind == reading.Integer && isWord(name) {
			kind, untyped = reading.Word, append(untyped, name)
		}
		if kind != reading.Word {
			ends = append(ends, end{name, false, kind})
		}
		ends = append(ends, end{name, true, kind})
	}
	return ends, untyped
}

func (d *draft) named(text string) *reading.Name {
	if i := slices.IndexFunc(d.Names, func(n *reading.Name) bool { return n.Text == text }); i >= 0 {
		return d.Names[i]
	}
	return &reading.Name{Text: text}
}

func (d *draft) isWord(name string) bool {
	isNoInteger := func(text string) bool {
		n, err := strconv.ParseInt(text, 10, 64)
		return err != nil || strconv.FormatInt(n, 10) != text
	}
	return d.named(name).Kind >= reading.Word || slices.ContainsFunc(d.values[name], isNoInteger)
}

// loosest returns what the lines need to make a format that allows as much as can be.
func (d *draft) loosest(lines []syntax.Line, isWord func(name string) bool) []syntax.Line {
	ends, untyped := d.leftOpen(lines, isWord)
	more := boundsAt(ends)
	for _, name := range untyped {
		letters := d.jury.letters()
		if d.named(name).Kind == reading.Text {
			letters.Ranges = append(letters.Ranges, syntax.Range{First: ' ', Last: ' '})
		}
		more = append(more, wordsOf(name, &syntax.Repeated{Of: letters, Sign: '+'}))
	}
	return more
}

func wordsOf(name string, p syntax.Pattern) syntax.Line {
	return &syntax.Words{Names: []*syntax.Name{syntax.Ident(name)}, Pattern: p}
}

func (d *draft) acceptsLoosely(lines []syntax.Line) bool {
	return d.jury.accepts(d.Layout, lines, d.loosest(lines, d.isWord))
}

// readLoosely finds the samples' values by the layout alone: all but its counts are taken as words.
func (d *draft) readLoosely() bool {
	counts := usedIn(d.Layout...)
	loosest := d.loosest(nil, func(name string) bool { return !slices.Contains(counts, name) })
	d.parted = d.jury.part(d.Layout, loosest)
	inputs, isAccepted := d.jury.read(d.Layout, loosest)
	d.values = valuesOf(inputs)
	return isAccepted
}
