// Package generate makes valid inputs: random ones, changed ones, and all of them where there are few.
package generate

import (
	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/wording"
)

// Size is how large a generated input should be. The format's bounds come first.
type Size struct {
	Length    int           // of a list or a word
	Values    int           // in all
	Largest   uint64        // a number's distance from 0; no limit if 0
	Ceilings  read.Extremes // the same, for each name by itself
	Reach     Reach
	Corner    Corner
	IsOneCase bool        // of a large input: one case gets all the room, and its values differ
	Like      *read.Input // if not nil, the values are of the same kinds as its own
	Aim       Aim
	Keys      Keys // or nil
}

// Reach says how near to its Size an input comes.
type Reach int

// The reaches.
const (
	Anywhere Reach = iota // up to the size, with the kinds of values that show wrong answers
	Near                  // about that size, with the kinds of values that show slow programs too
	Fully                 // as Near, with every length at its limit
)

// Corner puts every number at one end of its range, where sums overflow and loops run longest. Lengths are at the top.
type Corner uint64

// The first corners. Those after them go through the names, as a binary counter does.
const (
	NoCorner Corner = iota
	AllHigh
	ListsLow // and the parameters high
)

func (corner Corner) isLow(c *model.Cell, f *model.Format) bool {
	if c.IsExtent || corner <= ListsLow {
		return !c.IsExtent && corner == ListsLow && c.List.Depth > 0
	}
	place := 0
	for _, earlier := range f.Cells[:c.ID] {
		if earlier.IsInteger() && !earlier.IsExtent {
			place++
		}
	}
	return (corner-ListsLow)>>place&1 == 1
}

// FullSize is as large as the bounds allow, within the limit of a test.
var FullSize = Size{Length: model.MaxValues, Values: model.FullSizeValues, Reach: Near}

// Generator makes valid inputs. The same seed and the same calls give the same ones.
type Generator struct {
	rng
	format    *model.Format
	hints     Hints
	rotations map[rotationKey][]int // the settings that are still to have their turn
	maxWork   int

	// Of the last attempt that failed.
	blamed      model.Source
	wasTooLarge bool
}

// rotationKey names a choice that full-size tests take turns at, so that a few tests cover all of it.
type rotationKey struct {
	cell   *model.Cell
	choice string
}

// New returns the generator for a seed.
func New(f *model.Format, seed uint64, hints Hints) *Generator {
	return &Generator{
		rng: newRNG(seed), format: f, hints: hints, rotations: map[rotationKey][]int{}, maxWork: mostWork,
	}
}

// Random returns an input. Its error is a *Mistake, for a format whose inputs are too rare to find.
func (g *Generator) Random(size Size) (*read.Input, error) {
	const tries, triesAtOneLength, costlyShare = 200, 10, 100
	// All the tries together get about as much work as a few large inputs.
	const costliest = model.MaxWork / 4
	for try, left := 0, model.MaxWork; try < tries && left > 0; try++ {
		in, work := g.Attempt(size)
		left -= min(work, costliest)
		switch {
		case in != nil:
			return in, nil
		case size.Corner != NoCorner || size.Like != nil:
			size.Corner, size.Like = NoCorner, nil
		case g.wasTooLarge || size.Reach != Anywhere && work > model.MaxWork/costlyShare:
			size.Values /= 2
		case (try+1)%triesAtOneLength == 0 && size.Reach == Anywhere:
			size.Length, size.Largest, size.Ceilings = size.Length+1+size.Length/2, 0, nil
		case (try+1)%triesAtOneLength == 0: // the very longest may be impossible, as an odd length often is
			size.Reach, size.IsOneCase = Near, false
		}
	}
	if g.blamed.Line == 0 || g.wasTooLarge {
		return nil, syntax.MistakeAt(0, both.Say("no input was found within the limit of a test, {0} values and {1} MB",
			model.MaxValues, model.MaxTestBytes>>20))
	}
	return nil, noInputFound(g.blamed)
}

func noInputFound(blamed model.Source) *syntax.Mistake {
	return syntax.MistakeAt(blamed.Line,
		both.Say("no input was found that satisfies “{0}” and the rest of the format", syntax.Shown(blamed.Text)),
		both.Say("Check the bounds. If they are right, add a generator"))
}

// Attempt is one of Random's tries, and so may return nil. It also says how much of a Budget it took.
func (g *Generator) Attempt(size Size) (in *read.Input, work int) {
	b := g.newBuilder(size)
	v := g.newRandomChooser(b, size)
	b.chooser = v
	in, blamed := b.build()
	if in != nil {
		in.StyleSeed = v.styleSeed
	}
	g.wasTooLarge = b.isTooLarge
	if blamed.Line > 0 {
		g.blamed = blamed
	}
	return in, b.spent()
}

func (g *Generator) newBuilder(size Size) *builder {
	b := newBuilder(g.format, size.Length, size.Values)
	b.retrier, b.maxWork = retryChooser{rng: g.rng, Budget: b.Budget}, g.maxWork
	return b
}

// retryChooser takes any value, with a liking for those near an end: it is called where others have failed.
type retryChooser struct {
	rng
	*model.Budget
}

func (retryChooser) begin(*model.List) {}

func (p retryChooser) number(_ *model.Cell, low, high int64) int64 {
	if p.oneIn(2) {
		return p.between(low, high)
	}
	width := exact.Minus(high, low)
	return anyOf(p.rng, exact.Plus(low, p.anyScale(width)), exact.Minus(high, p.anyScale(width)))
}

func (p retryChooser) word(_ *model.Cell, s *read.Shape, length int64) string {
	w := speller{pick: p.between, other: p.anyLetter, Budget: p.Budget}
	return string(w.wordOf(s, length))
}

var both wording.Both
