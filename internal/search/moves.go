package search

import (
	"slices"

	"upsolve/solver"
)

// eachSpan tries a move on halves of the values, then quarters, down to single ones. A move that
// works is tried again in the same place. Some bugs need a long input, which can't shrink far; in
// one of those only a few spans of each length are tried, to leave time for the other moves.
func (s *shrinker) eachSpan(move func(from, to int) bool) {
	for length := (s.best.Values + 1) / 2; length > 0; length /= 2 {
		misses := 0
		for to := s.best.Values; to > 0 && !s.isOver() && (misses < 8 || s.best.Values <= 200); {
			if move(max(to-length, 0), to) {
				to = min(to, s.best.Values)
			} else {
				to, misses = to-length, misses+1
			}
		}
	}
}

func (s *shrinker) removeValues() {
	s.eachSpan(func(from, to int) bool {
		remove := func(in *solver.Input) { in.Values = slices.Delete(in.Values, from, to) }
		if s.change(remove) {
			return true
		}
		// A failure may depend on how far a parameter is from the count, as with k = n − 1.
		for i := range s.format.Params {
			if s.change(func(in *solver.Input) { remove(in); in.Params[i] -= to - from }) {
				return true
			}
		}
		return false
	})
}

// renumber closes the gaps between the numbers in use.
func (s *shrinker) renumber() {
	s.change(func(in *solver.Input) { toRanks(in.Values) })
	// Striking a number out moves all above it down, the parameters too.
	for gone := min(int(slices.Max(s.best.in.Values)), 30); gone > 0; gone-- {
		s.change(func(in *solver.Input) {
			stepDown(in.Params, gone)
			stepDown(in.Values, int32(gone+1))
		})
	}
}

func stepDown[T int | int32](numbers []T, from T) {
	for i, number := range numbers {
		if number >= from {
			numbers[i]--
		}
	}
}

func (s *shrinker) lowerParams() {
	for i := range s.format.Params {
		descend(s.best.in.Params[i], func(lower int) bool {
			return s.change(func(in *solver.Input) { in.Params[i] = lower })
		})
	}
}

func (s *shrinker) lowerValues() {
	s.eachSpan(func(from, to int) bool {
		return s.change(func(in *solver.Input) { clear(in.Values[from:to]) })
	})
	if s.best.Values > smallInput {
		return
	}
	for i := range s.best.Values {
		// Equal values go down together, or the failure would often go with the first.
		descend(int(s.best.in.Values[i]), func(lower int) bool {
			return s.change(func(in *solver.Input) {
				old := in.Values[i]
				for j := range in.Values {
					if in.Values[j] == old {
						in.Values[j] = int32(lower)
					}
				}
			})
		})
	}
	s.change(func(in *solver.Input) { slices.Sort(in.Values) })
}

// descend lowers a number by ever smaller steps, for as long as accept takes the result.
func descend(number int, accept func(lower int) bool) {
	for step := number - 1; step > 0; {
		if step < number && accept(number-step) {
			number -= step
		} else {
			step /= 2
		}
	}
}

// startAfresh looks for a shorter failure at random. The other moves stop where any one change
// loses the failure, which is not always at the shortest input that has it.
func (s *shrinker) startAfresh() {
	const tries, alreadyTried = 400, 3 // tinyInputs has covered the shortest
	longest := min(s.best.Values-1, 12)
	random := solver.NewRandom(s.Seed)
	for i := 0; i < tries && longest > alreadyTried && !s.isOver(); i++ {
		count := alreadyTried + 1 + i*(longest-alreadyTried)/tries
		if s.offer(randomInput(s.format, random, count, count)) {
			return
		}
	}
}
