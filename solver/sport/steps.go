package sport

import (
	"upsolve/internal/excerpt"
	"upsolve/solver"
)

// Scene is the run after some of its legs. Step 0 is the start, step i is leg i, and the last step
// is the finish.
type Scene struct {
	Trees, Types, LegLength int
	Legs, Done              int
	Start                   int // the index of the tree at which this step's leg starts
	Photos                  int // sent after this step's leg

	Ring   []int  // the types of all the trees; empty for a long ring
	Leg    []Tree // in running order; empty at the start and the finish
	Totals []Total
}

// Tree is a tree of a leg. Its value is its type.
type Tree struct {
	solver.Item
	IsFirst bool // of its type in the leg, so it gets the photo
}

// Total is how many photos a type has so far. Its index is the type less 1.
type Total struct {
	solver.Item
	IsRaised bool // by this step's leg
}

const (
	factStart = "start"
	factLeg   = "leg"
	factEnd   = "end"
)

func explain(in *solver.Input) solver.Explanation {
	_, legLength, trees := unpack(in)
	legs := len(trees) / gcd(len(trees), legLength)
	var scratch solver.Scratch
	return solver.Explanation{Last: legs + 1, Step: func(number, focus int) solver.Step {
		scratch.Reset()
		return step(in, legs, number, focus, &scratch)
	}}
}

func step(in *solver.Input, legs, number, focus int, scratch *solver.Scratch) solver.Step {
	types, legLength, trees := unpack(in)
	n := len(trees)
	scene := Scene{Trees: n, Types: types, LegLength: legLength, Legs: legs, Done: min(number, legs)}
	for i := 0; i < n && n <= excerpt.Whole; i++ {
		scene.Ring = append(scene.Ring, int(trees[i]))
	}

	narration, shownType := solver.NewFact(factEnd, legs), 1
	firstInLeg := scratch.Ints(types + 1) // by type: its first place in this step's leg, from 1
	if number == 0 {
		narration = solver.NewFact(factStart, n, legLength)
	} else if number <= legs {
		scene.runLeg(trees, firstInLeg)
		shownType = int(trees[scene.Start])
		narration = solver.NewFact(factLeg, number, scene.Start+1, (scene.Start+legLength-1)%n+1, scene.Photos)
	}

	photos := photosAfter(scene.Done, in, scratch)
	for _, i := range excerpt.Indexes(types, shownType-1, focus-1) {
		scene.Totals = append(scene.Totals, Total{solver.Item{Index: i, Value: int(photos[i+1])}, firstInLeg[i+1] > 0})
	}
	return solver.Step{Narration: narration, Scene: scene}
}

func (s *Scene) runLeg(trees, firstInLeg []int32) {
	s.Start = int(int64(s.Done-1) * int64(s.LegLength) % int64(s.Trees))
	for i := range s.LegLength {
		if tree := trees[(s.Start+i)%s.Trees]; firstInLeg[tree] == 0 {
			firstInLeg[tree] = int32(i + 1)
			s.Photos++
		}
	}
	for _, i := range excerpt.Indexes(s.LegLength, 0, s.LegLength-1) {
		tree := trees[(s.Start+i)%s.Trees]
		s.Leg = append(s.Leg, Tree{solver.Item{Index: i, Value: int(tree)}, int(firstInLeg[tree]) == i+1})
	}
}

// photosAfter counts each type's photos in the first legs without running them. A tree gets the
// photo in the legs that start after the previous tree of its type and less than k trees before it.
func photosAfter(legs int, in *solver.Input, scratch *solver.Scratch) []int32 {
	types, legLength, trees := unpack(in)
	n := len(trees)
	// Positions count over two laps, so that a stretch before a tree of the second never wraps.
	startsUpTo := scratch.Ints(2 * n)
	for leg, start := 0, 0; leg < legs; leg, start = leg+1, (start+legLength)%n {
		startsUpTo[start], startsUpTo[start+n] = 1, 1
	}
	for i := 1; i < 2*n; i++ {
		startsUpTo[i] += startsUpTo[i-1]
	}

	previous, photos := scratch.Ints(types+1), scratch.Ints(types+1)
	for i, tree := range trees {
		previous[tree] = int32(i)
	}
	for i, tree := range trees {
		photos[tree] += startsUpTo[n+i] - startsUpTo[max(int(previous[tree]), n+i-legLength)]
		previous[tree] = int32(n + i)
	}
	return photos
}

// Answer returns the part of the answer that a last step shows.
func (s Scene) Answer() (items []solver.Item) {
	for _, total := range s.Totals {
		items = append(items, total.Item)
	}
	return items
}
