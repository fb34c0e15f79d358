package cuttingout

import (
	"slices"

	"upsolve/internal/excerpt"
	"upsolve/solver"
)

// Scene is the counts, cut into blocks. Step 0 is the counts alone, step x tries x copies, up to the
// first x that fails, and the last step returns to the best one.
type Scene struct {
	K      int
	Copies int // the size of a block; 0 at the start
	Slots  int // how many blocks there are

	Bars        []Bar // the most frequent values, ascending
	OtherValues int   // how many values have no bar
	Tries       []Try // the latest numbers of copies
	// The array that the blocks give. Slots that they can't fill have the value 0.
	Array []solver.Item
}

// Bar is how often a value occurs.
type Bar struct {
	Value, Count int
}

// Try is how many slots the blocks of one size fill.
type Try struct {
	Copies, Slots int
}

const (
	factStart  = "start"
	factEnough = "enough"
	factTooFew = "too-few"
	factEnd    = "end"
	barsShown  = 14
	triesShown = 6
)

func explain(in *solver.Input) solver.Explanation {
	k, values := unpack(in)
	var scratch solver.Scratch
	counts := countValues(values, &scratch)
	best := mostCopies(counts, k, &scratch)
	bars, distinct := mostFrequent(counts)
	var array []int32

	return solver.Explanation{Last: best + 2, Step: func(number, focus int) solver.Step {
		scene := Scene{K: k, Copies: number, Bars: withFocus(bars, counts, focus)}
		scene.OtherValues = distinct
		for _, bar := range scene.Bars {
			scene.OtherValues -= min(bar.Count, 1)
		}
		if number > best+1 {
			scene.Copies = best
		}
		for last, x := min(number, best+1), triesShown-1; x >= 0; x-- {
			if last-x > 0 {
				scene.Tries = append(scene.Tries, Try{last - x, slots(counts, last-x)})
			}
		}
		array = array[:0]
		if number > 0 {
			scene.Slots = slots(counts, scene.Copies)
			array = appendSmallest(array, counts, scene.Copies, min(k, scene.Slots))
		}
		for _, i := range excerpt.Indexes(k, 0, k-1, slices.Index(array, int32(focus))) {
			scene.Array = append(scene.Array, solver.Item{Index: i})
			if i < len(array) {
				scene.Array[len(scene.Array)-1].Value = int(array[i])
			}
		}
		return solver.Step{Narration: scene.narrate(number, best), Scene: scene}
	}}
}

func (s *Scene) narrate(number, best int) solver.Fact {
	switch {
	case number == 0:
		return solver.NewFact(factStart, s.K)
	case number <= best:
		return solver.NewFact(factEnough, number, s.Slots, s.K)
	case number == best+1:
		return solver.NewFact(factTooFew, number, s.Slots, s.K)
	default:
		return solver.NewFact(factEnd, best, best+1, s.K)
	}
}

func mostFrequent(counts []int32) (bars []Bar, distinct int) {
	for value, count := range counts {
		if count == 0 {
			continue
		}
		distinct++
		place := len(bars)
		for place > 0 && bars[place-1].Count < int(count) {
			place--
		}
		if place < barsShown {
			bars = slices.Insert(bars, place, Bar{value, int(count)})[:min(len(bars)+1, barsShown)]
		}
	}
	return bars, distinct
}

func withFocus(bars []Bar, counts []int32, focus int) []Bar {
	bars = slices.Clone(bars)
	bar := Bar{Value: focus}
	if focus < len(counts) {
		bar.Count = int(counts[focus])
	}
	if focus > 0 && !slices.Contains(bars, bar) {
		bars = append(bars, bar)
	}
	slices.SortFunc(bars, func(a, b Bar) int { return a.Value - b.Value })
	return bars
}

// Answer returns the part of the answer that a last step shows.
func (s Scene) Answer() []solver.Item { return s.Array }
