package statement

import (
	"cmp"
	"errors"
	"slices"

	"upsolve/internal/format"
	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/facts"
	"upsolve/internal/statement/reading"
)

// draft is a format in the making: a reading, with what the statement says of its values.
type draft struct {
	reading.Reading
	jury    *jury
	facts   []reading.Fact
	guesses []syntax.Line // for the values that the facts leave open
	unread  []document.Sentence

	parted  []document.Sample   // the joined samples, as this layout parts them
	values  map[string][]string // in the samples, by name
	broken  int                 // facts that don't compile, or that a sample breaks
	guessed *guess.Tree         // if the layout is a guess
}

// fit makes a format of a reading, or returns nil if its layout doesn't read the samples. The guess is the one
// that the layout came from, if any.
func fit(doc *document.Document, r reading.Reading, j *jury, guessed *guess.Tree) *draft {
	d := &draft{Reading: r, jury: j, guessed: guessed}
	spellOutFlatPowers(d.Layout...)
	isReadLoosely := d.readLoosely()
	if len(d.parted) < len(j.joined) {
		return nil
	}
	said := facts.Read(doc, r)
	d.facts, d.unread = inOrder(said.Facts), said.Unread
	spellOutFlatPowers(linesOf(d.facts)...)
	d.splitChains()
	// A word that is empty, or has spaces, is read only by its own pattern.
	if !isReadLoosely && !j.accepts(d.lines()) {
		return nil
	}
	const mostBlamed = 4
	for range mostBlamed {
		if !j.accepts(d.lines()) || guessed != nil {
			d.dropBroken()
			d.guessTheRest()
			if !j.accepts(d.lines()) {
				return nil
			}
		}
		d.guessLeastTerms()
		blamed, isSound := d.probe()
		if isSound {
			return d
		}
		if len(d.facts) == 0 {
			break
		}
		d.drop(blamed)
		d.guesses = nil
	}
	return nil
}

func (d *draft) lines() []syntax.Line { return slices.Concat(d.Layout, linesOf(d.facts), d.guesses) }

func linesOf(facts []reading.Fact) (lines []syntax.Line) {
	for _, f := range facts {
		lines = append(lines, f.Line)
	}
	return lines
}

// inOrder gives each line once: the bounds, then the patterns, then the properties.
func inOrder(facts []reading.Fact) []reading.Fact {
	rank := func(f reading.Fact) int {
		switch f.Line.(type) {
		case *syntax.Bound:
			return 0
		case *syntax.Words:
			return 1
		default:
			return 2
		}
	}
	slices.SortStableFunc(facts, func(a, b reading.Fact) int { return cmp.Compare(rank(a), rank(b)) })
	isSeen := map[string]bool{}
	return slices.DeleteFunc(facts, func(f reading.Fact) bool {
		text := f.Line.String()
		isRepeat := isSeen[text]
		isSeen[text] = true
		return isRepeat
	})
}

func (d *draft) drop(f reading.Fact) {
	d.facts = slices.DeleteFunc(d.facts, func(other reading.Fact) bool { return other.Line == f.Line })
	d.unread = append(d.unread, f.Sentence)
	d.broken++
}

// dropBroken keeps the facts that compile, and that the samples obey.
func (d *draft) dropBroken() {
	// What a value is must be known before anything else can be said of it.
	rank := func(f reading.Fact) int { return min(len(typedBy(f.Line)), 1) }
	waiting := slices.SortedStableFunc(slices.Values(d.facts), func(a, b reading.Fact) int {
		return cmp.Compare(rank(b), rank(a))
	})
	var kept []syntax.Line
	var try func(facts []reading.Fact)
	try = func(facts []reading.Fact) {
		switch more := slices.Concat(kept, linesOf(facts)); {
		case len(facts) == 0 || d.acceptsLoosely(more):
			kept = more
		case len(facts) == 1:
			d.drop(facts[0])
		default:
			try(facts[:len(facts)/2])
			try(facts[len(facts)/2:])
		}
	}
	try(waiting)
}

// probe reports whether tests can be made for the format. If not, it blames a fact.
func (d *draft) probe() (blamed reading.Fact, isSound bool) {
	f, err := format.CompileTree(&syntax.File{Lines: d.lines()})
	if err == nil && len(f.Warnings) == 0 {
		return blamed, true
	}
	mistake := &syntax.Mistake{}
	if !errors.As(err, &mistake) && f != nil {
		mistake = f.Warnings[0]
	}
	place := mistake.Line - 1
	syntax.Walk(d.Layout, func(syntax.Line, int) { place-- })
	if place < 0 || place >= len(d.facts) {
		place = len(d.facts) - 1
	}
	if place >= 0 {
		blamed = d.facts[place]
	}
	return blamed, false
}
