package format

// Size is how large a generated input should be. The format's bounds come first.
type Size struct {
	Length    int      // of a list or a word
	Values    int      // in all
	Largest   uint64   // a number's distance from 0; no limit if 0
	Ceilings  Extremes // the same, for each name by itself
	Reach     Reach
	Corner    Corner
	IsOneCase bool   // of a large input: one case gets all the room, and its values differ
	Like      *Input // if not nil, the values are of the same kinds as its own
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

func (corner Corner) isLow(c *cell, f *Format) bool {
	if c.isExtent || corner <= ListsLow {
		return !c.isExtent && corner == ListsLow && c.list.depth > 0
	}
	place := 0
	for _, earlier := range f.cells[:c.id] {
		if earlier.kind == integerCell && !earlier.isExtent {
			place++
		}
	}
	return (corner-ListsLow)>>place&1 == 1
}

// FullSize is as large as the bounds allow, within the limit of a test.
var FullSize = Size{Length: MaxValues, Values: MaxValues * 5 / 6, Reach: Near}

// Generator makes valid inputs. The same seed and the same calls give the same ones.
type Generator struct {
	dice
	format   *Format
	hints    Hints
	dials    map[dialKey]*dial
	mostWork int

	// Of the last attempt that failed.
	blamed      source
	wasTooLarge bool
}

// dialKey names a choice that full-size tests take turns at, so that a few tests cover all of it.
type dialKey struct {
	cell   *cell
	choice string
}

// NewGenerator returns the generator for a seed.
func (f *Format) NewGenerator(seed uint64, hints Hints) *Generator {
	return &Generator{dice: newDice(seed), format: f, hints: hints, dials: map[dialKey]*dial{}, mostWork: mostWork}
}

// Random returns an input. Its error is a *Mistake, for a format whose inputs are too rare to find.
func (g *Generator) Random(size Size) (*Input, error) {
	const tries = 200
	// All the tries together get about as much work as one large input.
	for try, left := 0, g.mostWork; try < tries && left > 0; try++ {
		in, work := g.attempt(size)
		switch left -= work; {
		case in != nil:
			return in, nil
		case size.Corner != NoCorner || size.Like != nil:
			size.Corner, size.Like = NoCorner, nil
		case g.wasTooLarge || size.Reach != Anywhere && work > g.mostWork/100:
			size.Values /= 2
		case try%10 == 9 && size.Reach == Anywhere:
			size.Length, size.Largest, size.Ceilings = size.Length+1+size.Length/2, 0, nil
		}
	}
	if g.blamed.line == 0 {
		return nil, mistakeAt(0, both.Say("no input was found within the limit of a test, {0} values", "не нашлось входных данных в пределах размера теста, {0} значений", MaxValues))
	}
	return nil, noInputFound(g.blamed)
}

func noInputFound(blamed source) *Mistake {
	return mistakeAt(blamed.line, both.Say("no input was found that satisfies “{0}” and the rest of the format", "не нашлось входных данных, которые удовлетворяют «{0}» и остальному формату", shown(blamed.text)),
		both.Say("Check the bounds. If they are right, add a generator", "Проверьте ограничения. Если они верны, добавьте генератор"))
}

func (g *Generator) attempt(size Size) (in *Input, work int) {
	b := g.newBuilder(size)
	v := g.newInventor(b, size)
	b.chooser = v
	in, blamed := b.build()
	if in != nil {
		in.mood = v.mood
	}
	if g.wasTooLarge = b.isTooLarge; blamed.line > 0 {
		g.blamed = blamed
	}
	return in, b.work
}

func (g *Generator) newBuilder(size Size) *builder {
	b := g.format.newBuilder(size.Length, size.Values)
	b.rescuer, b.mostWork = plainChooser{dice: g.dice, effort: b.effort}, g.mostWork
	return b
}

// plainChooser takes any value, with a liking for those near an end: it is called where others have failed.
type plainChooser struct {
	dice
	*effort
}

func (plainChooser) begin(*list) {}

func (p plainChooser) number(_ *cell, low, high int64) int64 {
	if p.oneIn(2) {
		return p.between(low, high)
	}
	return anyOf(p.dice, plus(low, p.anyScale(minus(high, low))), minus(high, p.anyScale(minus(high, low))))
}

func (p plainChooser) word(_ *cell, s *shape, length int64) string {
	w := speller{pick: p.between, effort: p.effort, letter: func(_ int, class *shape) rune { return anyOf(p.dice, class.letters...) }}
	w.spell(s, length)
	return string(w.word)
}
