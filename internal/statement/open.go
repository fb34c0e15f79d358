package statement

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/statement/reading"
)

// A format must bound every value. So that a part of one can be tried, each value gets the widest bounds that there
// are. Those that turn out to be needed are what the statement leaves open, and guesses take their place.

// widest is one end of the widest range of a value, or of a word's length.
type widest struct {
	name    string
	isUpper bool
	kind    reading.Kind
}

func (w widest) term() syntax.Expr {
	if w.kind == reading.Word {
		return &syntax.Call{Function: "len", Args: []syntax.Expr{syntax.Ident(w.name)}}
	}
	return syntax.Ident(w.name)
}

func (w widest) at(end syntax.Expr) syntax.Line {
	if w.isUpper {
		return syntax.Compare(w.term(), "<=", end)
	}
	return syntax.Compare(end, "<=", w.term())
}

func boundsAt(ends []widest) (lines []syntax.Line) {
	const widestReal = 1e9 // so that its digits fit an integer
	for _, w := range ends {
		end := map[reading.Kind]int64{reading.Integer: math.MaxInt64, reading.Real: widestReal, reading.Word: MaxBytes}[w.kind]
		if !w.isUpper {
			end = -end
		}
		lines = append(lines, w.at(syntax.Int(end)))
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
		if slices.ContainsFunc(l.Kinds, func(kind string) bool { return strings.HasPrefix(kind, "real") }) {
			for _, name := range l.Names {
				kinds[name.Text] = reading.Real
			}
		}
	}
	return kinds
}

// leftOpen returns the ends of all values, and the words to which the lines give no pattern.
func (d *draft) leftOpen(lines []syntax.Line, isWord func(name string) bool) (ends []widest, untyped []string) {
	for _, name := range declaredIn(d.Layout) {
		kind := reading.Integer
		for _, l := range lines {
			kind = max(kind, typedBy(l)[name])
		}
		if kind == reading.Integer && isWord(name) {
			kind, untyped = reading.Word, append(untyped, name)
		}
		if kind != reading.Word {
			ends = append(ends, widest{name, false, kind})
		}
		ends = append(ends, widest{name, true, kind})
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
	return isAccepted && len(d.parted) == len(d.jury.joined)
}

// guessTheRest adds narrow patterns and bounds from the samples, where the facts give none.
func (d *draft) guessTheRest() {
	known := linesOf(d.facts)
	add := func(l syntax.Line) bool {
		lines := slices.Concat(known, d.guesses)
		isAccepted := !slices.ContainsFunc(lines, func(other syntax.Line) bool { return other.String() == l.String() }) &&
			d.acceptsLoosely(append(lines, l))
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
	d.guesses = append(d.guesses, d.guessBounds(d.neededEnds())...)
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

// neededEnds returns those without which the format doesn't compile.
func (d *draft) neededEnds() []widest {
	lines := d.lines()
	ends, _ := d.leftOpen(lines, d.isWord)
	var try func(some []widest)
	try = func(some []widest) {
		rest := slices.DeleteFunc(slices.Clone(ends), func(w widest) bool { return slices.Contains(some, w) })
		if d.jury.build(lines, boundsAt(rest)) != nil {
			ends = rest
		} else if len(some) > 1 {
			try(some[len(some)/2:]) // the later values first: they are bounded through the earlier ones
			try(some[:len(some)/2])
		}
	}
	try(ends)
	return ends
}

func (d *draft) guessBounds(ends []widest) (lines []syntax.Line) {
	for i, w := range ends {
		values := d.values[w.name]
		if w.kind == reading.Word {
			values = nil
			for _, word := range d.values[w.name] {
				values = append(values, strconv.Itoa(utf8.RuneCountInString(word)))
			}
		}
		switch low, high := guess.Bounds(values); {
		case i > 0 && ends[i-1].name == w.name:
			lines[len(lines)-1] = syntax.Between(low, high, w.term())
		case w.isUpper:
			lines = append(lines, w.at(high))
		default:
			lines = append(lines, w.at(low))
		}
	}
	return lines
}
