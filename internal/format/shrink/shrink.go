// Package shrink makes a failing input simpler, and tries only valid inputs on the way.
package shrink

import (
	"hash/maphash"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// Shrinker makes a failing input simpler. Every input that it tries is valid.
type Shrinker struct {
	Fails  func(*read.Input) bool // in the same way as the first; it is asked only of simpler inputs, and once of each
	IsOver func() bool            // ends the shrinking
	IsLate func() bool            // if it is set and true, there is no time for tries that seldom help
	Seed   uint64
	Hints  generate.Hints

	best  *read.Input
	hash  maphash.Seed
	tried map[uint64]bool
}

// Up to this size, every value of an input gets its own tries.
const smallInput = 60

// Beyond this size a try takes so long that few can be made.
const largeInput = 2000

// Shrink returns the simplest failing input that it finds.
func (s *Shrinker) Shrink(in *read.Input) *read.Input {
	s.best, s.hash, s.tried = in, maphash.MakeSeed(), map[uint64]bool{}
	for _, tiny := range generate.Tiny(in.Format) {
		if s.offer(tiny) {
			break
		}
	}
	s.halve()
	// Large numbers can go on falling a little for ever, which makes nothing easier to read.
	const mostRoundsAtOneLength = 2
	for rounds := 0; rounds < mostRoundsAtOneLength && !s.IsOver(); rounds++ {
		before := s.best
		s.dropSpans()
		s.contractEdges()
		s.renumber()
		s.lowerParams()
		s.lowerNumbers()
		s.lowerLetters()
		s.putInOrder()
		if s.best == before || rounds == mostRoundsAtOneLength-1 {
			s.searchShorter()
		}
		if s.best == before {
			break
		}
		if len(s.best.Text) < len(before.Text) {
			rounds = -1
		}
	}
	return s.best
}

// halve keeps the first half of a large input, for as long as that fails. It lowers all counts together, where
// one at a time would first crowd a graph's edges into too few vertices.
func (s *Shrinker) halve() {
	for isHalved := true; isHalved && s.best.Size > largeInput && !s.IsOver(); {
		isHalved = s.offer(generate.Scaled(s.best, s.best.Scale()/2))
	}
}

func (s *Shrinker) offer(in *read.Input) bool {
	if in == nil || read.Compare(in, s.best) >= 0 || s.IsOver() {
		return false
	}
	key := maphash.Bytes(s.hash, in.Text)
	if s.tried[key] {
		return false
	}
	s.tried[key] = true
	if s.Fails(in) {
		s.best = in
	}
	return s.best == in
}

// change offers an edited copy of the best input, first made valid again.
func (s *Shrinker) change(edit func(d *generate.Draft)) bool {
	if s.IsOver() {
		return false
	}
	d := generate.NewDraft(s.best)
	edit(d)
	return s.offer(d.Nearest(s.Seed))
}

// changeSpot edits the i-th of the wanted values, if there still is one.
func (s *Shrinker) changeSpot(isWanted func(*model.Cell) bool, i int, edit func(d *generate.Draft, at read.Spot)) bool {
	return s.change(func(d *generate.Draft) {
		if spots := d.Root.Spots(isWanted); i < len(spots) {
			edit(d, spots[i])
		}
	})
}

// eachSpot visits the first of the wanted values by their number, since each change makes a new input.
func (s *Shrinker) eachSpot(isWanted func(*model.Cell) bool, visit func(i int, at read.Spot)) {
	for i := 0; i < smallInput && !s.IsOver(); i++ {
		spots := s.best.Root.Spots(isWanted)
		if i >= len(spots) {
			return
		}
		visit(i, spots[i])
	}
}

// eachSpan tries a move on all of a length, on its halves, and so on down to single places. A move that
// shortens it is tried again in the same place. Some bugs need a long input, which can't shrink far; in one
// of those only a few spans of each length are tried, to leave time for the other moves.
func (s *Shrinker) eachSpan(total func() int64, move func(from, to int64) bool) {
	const long, mostMisses = 200, 8
	isShort := func() bool { return total() <= long && s.best.Size <= largeInput }
	for length := total(); length > 0; length = (length + 1) / 2 {
		misses := 0
		for to := total(); to > 0 && !s.IsOver() && (misses < mostMisses || isShort()); {
			switch before := total(); {
			case !move(max(to-length, 0), to):
				to, misses = to-length, misses+1
			case total() < before:
				to = min(to, total())
			default:
				to -= length
			}
		}
		if length == 1 {
			return
		}
	}
}

// searchShorter looks for a shorter failure at random. The other moves stop where any one change
// loses the failure, which is not always at the shortest input that has it.
func (s *Shrinker) searchShorter() {
	const tries, mostDraws, mostLength = 400, 2000, 12
	g, longest := generate.New(s.best.Format, s.Seed, s.Hints), min(s.best.Longest, mostLength)
	for draws, before := 0, len(s.tried); longest > 1 && draws < mostDraws && len(s.tried) < before+tries; draws++ {
		if s.IsOver() || s.IsLate != nil && s.IsLate() {
			return
		}
		length := 1 + max(draws*longest/mostDraws, (len(s.tried)-before)*longest/tries)
		size := generate.Size{Length: length, Values: s.best.Size, Largest: uint64(length)}
		if g.IntN(2) == 1 {
			size.Largest = max(size.Largest, s.best.Largest)
		}
		in, _ := g.Attempt(size)
		if in != nil && in.Size < s.best.Size && s.offer(in) {
			return
		}
	}
}
