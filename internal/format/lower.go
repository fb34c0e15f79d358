package format

import (
	"cmp"
	"slices"
	"strings"
)

func isInteger(c *cell) bool { return c.kind == integerCell }

func isFree(c *cell) bool { return c.kind != wordCell && !c.isExtent }

func isListed(c *cell) bool { return c.kind == integerCell && !c.isExtent && c.list.depth > 0 }

func isWord(c *cell) bool { return c.kind == wordCell }

func only(wanted *cell) func(*cell) bool { return func(c *cell) bool { return c == wanted } }

// renumber closes the gaps between the numbers in use.
func (s *Shrinker) renumber() {
	for _, first := range []int64{0, 1} {
		s.change(func(d *draft) { toRanks(d.root.spots(isListed), first) })
		s.change(func(d *draft) { toRanks(d.root.spots(isFree), first) })
	}
	for _, c := range s.best.format.cells {
		if isListed(c) {
			domain := s.best.format.domains[c.id]
			s.change(func(d *draft) { toRanks(d.root.spots(only(c)), simplest(domain.low.clamped(), domain.high.clamped())) })
		}
	}
	s.eachSpot(func(c *cell) bool { return isInteger(c) && c.isCeiling }, s.packLabels)
	// Striking a number out moves all above it down, the parameters too.
	const mostGone, largest = 30, 1000 // beyond that, one less helps nobody
	for gone := int64(min(s.best.Largest, mostGone)); gone > 0 && s.best.Largest <= largest; gone-- {
		s.change(func(d *draft) {
			strike(d.root.spots(func(c *cell) bool { return isInteger(c) && c.list.depth == 0 && !c.isExtent }), gone, gone+1)
			strike(d.root.spots(isListed), gone+1, gone+2)
		})
	}
}

// packLabels drops the vertices that nothing names.
func (s *Shrinker) packLabels(i int, _ spot) {
	s.changeSpot(func(c *cell) bool { return isInteger(c) && c.isCeiling }, i, func(_ *draft, count spot) {
		labels := count.labels()
		toRanks(labels, 1)
		if len(labels) > 0 {
			*count.number() = *slices.MaxFunc(labels, func(a, b spot) int { return cmp.Compare(*a.number(), *b.number()) }).number()
		}
	})
}

func (s *Shrinker) lowerParams() {
	isParam := func(c *cell) bool { return isInteger(c) && c.list.depth == 0 }
	s.eachSpot(isParam, func(i int, at spot) { s.lowerOne(isParam, i, at) })
}

func (s *Shrinker) lowerNumbers() {
	s.eachSpan(func() int64 { return int64(len(s.best.root.spots(isListed))) }, func(from, to int64) bool {
		return s.change(func(d *draft) {
			for _, at := range d.root.spots(isListed)[from:to] {
				*at.number() = 0
			}
		})
	})
	s.lowerTogether(isListed)
	s.lowerTogether(isFree)
	if s.best.Size > smallInput {
		return
	}
	s.eachSpot(isFree, func(_ int, at spot) {
		// Equal values go down together, or the failure would often go with the first.
		descend(*at.number(), func(old, lower int64) bool {
			return s.change(func(d *draft) {
				for _, each := range d.root.spots(isFree) {
					if *each.number() == old && (each.cell.list.depth > 0) == (at.cell.list.depth > 0) && each.cell.kind == at.cell.kind {
						*each.number() = lower
					}
				}
			})
		})
	})
	s.eachSpot(isFree, func(i int, at spot) { s.lowerOne(isFree, i, at) })
}

func (s *Shrinker) lowerOne(isWanted func(*cell) bool, i int, at spot) {
	descend(*at.number(), func(_, lower int64) bool {
		return s.changeSpot(isWanted, i, func(_ *draft, at spot) { *at.number() = lower })
	})
}

// lowerTogether keeps the values' ratios, or their differences.
func (s *Shrinker) lowerTogether(isWanted func(*cell) bool) {
	changeAll := func(to func(int64) int64) bool {
		return s.change(func(d *draft) {
			for _, at := range d.root.spots(isWanted) {
				*at.number() = to(*at.number())
			}
		})
	}
	for _, divisor := range []int64{1_000_000, 1000, 10, 2} {
		for isLower := true; isLower; {
			isLower = changeAll(func(value int64) int64 { return value / divisor })
		}
	}
	if spots := s.best.root.spots(isWanted); len(spots) > 1 && s.best.Size <= smallInput {
		nearest := slices.MinFunc(spots, func(a, b spot) int { return cmp.Compare(magnitude(*a.number()), magnitude(*b.number())) })
		descend(*nearest.number(), func(old, lower int64) bool {
			return changeAll(func(value int64) int64 { return minus(value, old-lower) })
		})
	}
}

// descend brings a number nearer to 0, for as long as accept takes the result.
func descend(value int64, accept func(old, lower int64) bool) {
	sign := int64(cmp.Compare(value, 0))
	if sign < 0 && accept(value, minus(0, value)) {
		value, sign = minus(0, value), 1
	}
	// Whether a program fails needn't follow the size of a number, so the smallest are all tried.
	for _, lower := range []int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10} {
		if uint64(lower) >= magnitude(value) || accept(value, sign*lower) {
			return
		}
	}
	for round := int64(100); uint64(round) < magnitude(value) && round < 1e18; round *= 10 {
		if accept(value, sign*round) {
			value = sign * round
		}
	}
	for step, tries := int64(magnitude(value)/2), 0; step > 0 && tries < 200; tries++ {
		if uint64(step) < magnitude(value) && accept(value, value-sign*step) {
			value -= sign * step
		} else {
			step /= 2
		}
	}
}

func (s *Shrinker) lowerLetters() {
	var letters []rune
	for _, c := range s.best.format.cells {
		if isWord(c) {
			letters = append(letters, c.pattern.allLetters()...)
		}
	}
	slices.Sort(letters)
	letters = slices.Compact(letters)
	for _, old := range letters {
		if strings.ContainsRune(string(s.best.Text), old) {
			s.lowerLetter(letters, old)
		}
	}
	s.eachSpot(isWord, func(i int, _ spot) {
		s.eachSpan(func() int64 { return s.valueAt(isWord, i) }, func(from, to int64) bool {
			return s.changeSpot(isWord, i, func(_ *draft, at spot) {
				word := []rune(*at.word())
				clear(word[from:to]) // each becomes the first letter that may stand there
				*at.word() = string(word)
			})
		})
	})
}

// lowerLetter changes a letter everywhere, by swapping it with an earlier one, or merging it into that.
func (s *Shrinker) lowerLetter(letters []rune, old rune) {
	const mostTries = 6
	place := slices.Index(letters, old)
	first := place
	for first > 0 && letters[first-1] == letters[first]-1 { // the start of its range, such as a-z
		first--
	}
	for _, lower := range slices.Concat(letters[:min(place, 1)], letters[first:min(place, first+mostTries)]) {
		for _, back := range []rune{lower, old} {
			swap := strings.NewReplacer(string(old), string(lower), string(lower), string(back))
			isLower := s.change(func(d *draft) {
				for _, at := range d.root.spots(isWord) {
					*at.word() = swap.Replace(*at.word())
				}
			})
			if isLower {
				return
			}
		}
	}
}

// putInOrder sorts the rows of each list.
func (s *Shrinker) putInOrder() {
	for _, l := range s.best.format.lists[1:] {
		s.change(func(d *draft) {
			d.root.each(func(t *table) {
				if width := len(l.columns); t.list == l {
					t.sortRows(func(a, b int) int {
						return slices.Compare(t.numbers[a*width:(a+1)*width], t.numbers[b*width:(b+1)*width])
					})
				}
			})
		})
	}
}
