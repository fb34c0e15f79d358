package shrink

import (
	"cmp"
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

var isWord = (*model.Cell).IsWord

// isFree reports whether the cell can change while all lengths stay.
func isFree(c *model.Cell) bool { return !c.IsWord() && !c.IsExtent }

func isListed(c *model.Cell) bool { return c.IsInteger() && !c.IsExtent && c.List.Depth > 0 }

func isParam(c *model.Cell) bool { return c.IsInteger() && c.List.Depth == 0 }

func isFreeParam(c *model.Cell) bool { return isParam(c) && !c.IsExtent }

func isCeiling(c *model.Cell) bool { return c.IsInteger() && c.IsCeiling }

func only(wanted *model.Cell) func(*model.Cell) bool {
	return func(c *model.Cell) bool { return c == wanted }
}

// renumber closes the gaps between the numbers in use.
func (s *Shrinker) renumber() {
	for _, first := range []int64{0, 1} {
		s.change(func(d *generate.Draft) { generate.ToRanks(d.Root.Spots(isListed), first) })
		s.change(func(d *generate.Draft) { generate.ToRanks(d.Root.Spots(isFree), first) })
	}
	for _, c := range s.best.Format.Cells {
		if isListed(c) {
			domain := s.best.Format.Domains[c.ID]
			s.change(func(d *generate.Draft) {
				generate.ToRanks(d.Root.Spots(only(c)), exact.NearestToZero(domain.Ends()))
			})
		}
	}
	s.eachSpot(isCeiling, s.packLabels)
	// Taking a number out of use moves all above it down, the parameters too.
	const mostGone, largest = 30, 1000 // beyond that, one less helps nobody
	for gone := int64(min(s.best.Largest, mostGone)); gone > 0 && s.best.Largest <= largest; gone-- {
		s.change(func(d *generate.Draft) {
			removeRange(d.Root.Spots(isFreeParam), gone, gone+1)
			removeRange(d.Root.Spots(isListed), gone+1, gone+2)
		})
	}
}

// packLabels drops the vertices that nothing names.
func (s *Shrinker) packLabels(i int, _ read.Spot) {
	s.changeSpot(isCeiling, i, func(_ *generate.Draft, count read.Spot) {
		labels := labelsOf(count)
		generate.ToRanks(labels, 1)
		if len(labels) > 0 {
			byNumber := func(a, b read.Spot) int { return cmp.Compare(*a.Number(), *b.Number()) }
			*count.Number() = *slices.MaxFunc(labels, byNumber).Number()
		}
	})
}

func (s *Shrinker) lowerParams() {
	s.eachSpot(isParam, func(i int, at read.Spot) { s.lowerOne(isParam, i, at) })
}

func (s *Shrinker) lowerNumbers() {
	s.eachSpan(func() int64 { return int64(len(s.best.Root.Spots(isListed))) }, func(from, to int64) bool {
		return s.change(func(d *generate.Draft) {
			for _, at := range d.Root.Spots(isListed)[from:to] {
				*at.Number() = 0
			}
		})
	})
	s.lowerTogether(isListed)
	s.lowerTogether(isFree)
	if s.best.Size > smallInput {
		return
	}
	s.eachSpot(isFree, func(_ int, at read.Spot) {
		// Equal values go down together, or the failure would often go with the first.
		descend(*at.Number(), func(old, lower int64) bool {
			return s.change(func(d *generate.Draft) {
				for _, each := range d.Root.Spots(isFree) {
					isAlike := (each.Cell.List.Depth > 0) == (at.Cell.List.Depth > 0) && each.Cell.Kind == at.Cell.Kind
					if isAlike && *each.Number() == old {
						*each.Number() = lower
					}
				}
			})
		})
	})
	s.eachSpot(isFree, func(i int, at read.Spot) { s.lowerOne(isFree, i, at) })
}

func (s *Shrinker) lowerOne(isWanted func(*model.Cell) bool, i int, at read.Spot) {
	descend(*at.Number(), func(_, lower int64) bool {
		return s.changeSpot(isWanted, i, func(_ *generate.Draft, at read.Spot) { *at.Number() = lower })
	})
}

// lowerTogether keeps the values' ratios, or their differences.
func (s *Shrinker) lowerTogether(isWanted func(*model.Cell) bool) {
	changeAll := func(to func(int64) int64) bool {
		return s.change(func(d *generate.Draft) {
			for _, at := range d.Root.Spots(isWanted) {
				*at.Number() = to(*at.Number())
			}
		})
	}
	for _, divisor := range []int64{1_000_000, 1000, 10, 2} {
		for isLower := true; isLower; {
			isLower = changeAll(func(value int64) int64 { return value / divisor })
		}
	}
	if spots := s.best.Root.Spots(isWanted); len(spots) > 1 && s.best.Size <= smallInput {
		nearest := slices.MinFunc(spots, func(a, b read.Spot) int {
			return cmp.Compare(exact.Magnitude(*a.Number()), exact.Magnitude(*b.Number()))
		})
		descend(*nearest.Number(), func(old, lower int64) bool {
			return changeAll(func(value int64) int64 { return exact.Minus(value, old-lower) })
		})
	}
}

// descend brings a number nearer to 0, for as long as accept takes the result.
func descend(value int64, accept func(old, lower int64) bool) {
	sign := int64(cmp.Compare(value, 0))
	if sign < 0 && accept(value, exact.Minus(0, value)) {
		value, sign = exact.Minus(0, value), 1
	}
	// Whether a program fails needn't follow the size of a number, so the smallest are all tried.
	const small, mostTries = 10, 200
	for lower := range int64(small + 1) {
		if uint64(lower) >= exact.Magnitude(value) || accept(value, sign*lower) {
			return
		}
	}
	for round := int64(100); uint64(round) < exact.Magnitude(value) && round < 1e18; round *= 10 {
		if accept(value, sign*round) {
			value = sign * round
		}
	}
	for step, tries := int64(exact.Magnitude(value)/2), 0; step > 0 && tries < mostTries; tries++ {
		if uint64(step) < exact.Magnitude(value) && accept(value, value-sign*step) {
			value -= sign * step
		} else {
			step /= 2
		}
	}
}

func (s *Shrinker) lowerLetters() {
	var letters []rune
	for _, c := range s.best.Format.Cells {
		if isWord(c) {
			letters = append(letters, c.Pattern.Letters...)
		}
	}
	slices.SortFunc(letters, read.CompareLetters)
	letters = slices.Compact(letters)
	for _, old := range letters {
		if strings.ContainsRune(string(s.best.Text), old) {
			s.lowerLetter(letters, old)
		}
	}
	s.eachSpot(isWord, func(i int, _ read.Spot) {
		s.eachSpan(func() int64 { return s.valueAt(isWord, i) }, func(from, to int64) bool {
			return s.changeSpot(isWord, i, func(_ *generate.Draft, at read.Spot) {
				word := []rune(*at.Word())
				clear(word[from:to]) // each becomes the first letter that may stand there
				*at.Word() = string(word)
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
			isLower := s.change(func(d *generate.Draft) {
				for _, at := range d.Root.Spots(isWord) {
					*at.Word() = swap.Replace(*at.Word())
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
	for _, l := range s.best.Format.Lists[1:] {
		s.change(func(d *generate.Draft) {
			d.Root.Each(func(t *read.Table) {
				if width := len(l.Columns); t.List == l {
					t.SortRows(func(a, b int) int {
						return slices.Compare(t.Numbers[a*width:(a+1)*width], t.Numbers[b*width:(b+1)*width])
					})
				}
			})
		})
	}
}
