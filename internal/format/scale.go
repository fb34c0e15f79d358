package format

import "math"

// An input whose lists are no longer than this is large by its numbers, if at all.
const shortLists = 10

// IsScaledByLists reports whether the input has a list or a word that isn't short.
func (in *Input) IsScaledByLists() bool { return in.Longest > shortLists }

// Scale is the input's n: its longest list or word, or if those are short, its largest number.
func (in *Input) Scale() int {
	if in.IsScaledByLists() {
		return in.Longest
	}
	return int(min(in.Largest, math.MaxInt64))
}

// ScaledTo returns the nearest valid input whose n is about that, with the beginning of each list. It may be nil.
func (in *Input) ScaledTo(n int) *Input {
	d := &draft{root: in.root.clone()}
	isScaled := func(c *cell) bool {
		if in.IsScaledByLists() {
			return c.isExtent || c.countsVertices
		}
		return c.kind == integerCell && !c.isExtent
	}
	for _, s := range d.root.spots(isScaled) {
		*s.number() = max(min(*s.number(), int64(n)), -int64(n))
	}
	g := in.format.NewGenerator(1, Hints{})
	b := g.newBuilder(Size{Length: max(in.Longest, 1), Values: MaxValues})
	b.chooser = d.follower(b, simplestChooser{b.effort})
	scaled, _ := b.build()
	return scaled
}
