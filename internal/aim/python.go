package aim

import (
	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
)

// In Python's tables an integer is its own hash, and a key that finds its slot taken jumps on. The first few jumps
// depend on the key's upper bits. After those, every key goes from slot i to slot 5i+1, along one cycle through all
// the slots. So small keys fill a long stretch of that cycle, and then come keys whose first jumps lead into it.

// largestOwnHash is where that ends in the page, whose Python has 32 bits. Below it, every Python has the same slots.
const largestOwnHash = 1<<31 - 2

// openTable is such a table, at one size.
type openTable struct {
	bits        int
	least, most int       // how many keys it has at that size
	run         int64     // how many slots in a row it looks at before a jump
	probings    []probing // of the interpreters that are to be slow
}

// probing says how far an interpreter has shifted the key for its first jump.
type probing int

const (
	cpython probing = 5
	pypy    probing = 0
)

// PyPy's dict skips every other size, so these are the ones that both have. Its set is a dict.
var dictTables = []openTable{
	{14, 5462, 10922, 1, []probing{cpython, pypy}},
	{16, 21846, 43690, 1, []probing{cpython, pypy}},
	{18, 87382, 174762, 1, []probing{cpython, pypy}},
}

var setTables = []openTable{
	{15, 4916, 19660, 10, []probing{cpython}},
	{17, 19661, 78642, 10, []probing{cpython}},
	{18, 78643, 157285, 10, []probing{cpython}},
}

func (c *Code) pythonCollisions(isOnPyPy bool) (tests []Collision) {
	dict, set := keysFor(dictTables), keysFor(setTables)
	if isOnPyPy {
		set = dict
	}
	if c.hasAny("dict Counter defaultdict OrderedDict {") {
		tests = []Collision{{Table: judge.Dict, keys: dict}, {Table: judge.Dict, keys: asRunningSums(dict)}}
	}
	if c.hasAny("set frozenset {") {
		tests = append(tests, Collision{Table: judge.Set, keys: set})
	}
	return tests
}

// keysFor picks the size at which the look-ups walk furthest in all.
func keysFor(tables []openTable) generate.Keys {
	return func(column generate.Column) []int64 {
		column.Low, column.High = max(column.Low, 0), min(column.High, largestOwnHash)
		var best openTable
		var bestFilled int
		var mostSteps int64
		for _, t := range tables {
			filled := min(max(column.Rows/2, t.least+spareKeys), t.most-spareKeys)
			lookUps := column.Rows - filled
			if column.MustDiffer { // each takes a slot, and they are hard to find unless half of the slots are taken
				filled = max(min(column.Rows, t.most)*3/4, t.least+spareKeys)
				lookUps = min(column.Rows, t.most-spareKeys) - filled
			}
			hasRoom := column.High-column.Low > 3<<t.bits/2
			if steps := int64(filled) * int64(lookUps); hasRoom && steps > mostSteps {
				best, bestFilled, mostSteps = t, filled, steps
			}
		}
		if mostSteps < leastSteps {
			return nil
		}
		return best.keys(column, bestFilled)
	}
}

// stretch is the taken part of a table's cycle.
type stretch struct {
	openTable
	mask   int64
	places []int32 // by slot: its place in the stretch, from 1; or 0 if the slot is free
	onPath []bool  // by slot: the cycle goes through it, and not just a run
}

func (t openTable) keys(column generate.Column, filled int) []int64 {
	size := int64(1) << t.bits
	s := stretch{t, size - 1, make([]int32, size), make([]bool, size)}
	for slot, count := int64(0), 0; count+int(t.run) <= filled; slot = (5*slot + 1) & s.mask {
		for _, taken := range s.runFrom(slot) {
			if s.places[taken] == 0 {
				count++
				s.places[taken] = int32(count)
			}
		}
		s.places[slot], s.onPath[slot] = int32(count), true
	}
	// Rising keys can also be the running sums of a list.
	keys, key := make([]int64, 0, column.Rows), column.Low
	for ; key < column.Low+size; key++ {
		if s.places[key&s.mask] > 0 {
			keys = append(keys, key)
		}
	}
	if column.MustDiffer {
		return s.withDifferentKeys(keys, key, column)
	}
	return s.withOneKey(keys, key, column)
}

// runFrom returns the slots that a key looks at before its next jump.
func (s *stretch) runFrom(slot int64) (slots []int64) {
	for next := slot; next == slot || next < slot+s.run && slot+s.run-1 <= s.mask; next++ {
		slots = append(slots, next)
	}
	return slots
}

// entry returns the place at which a key enters the stretch, or 0 if it finds a free slot first.
func (s *stretch) entry(key int64, shift probing) int32 {
	slot := key & s.mask
	for upper := key >> shift; s.onPath[slot]; upper >>= 5 {
		if upper == 0 {
			return s.places[slot]
		}
		slot = (5*slot + 1 + upper) & s.mask
	}
	return 0
}

// withOneKey fills the rest of the list with the key that enters earliest, on whichever interpreter it enters later.
func (s *stretch) withOneKey(keys []int64, from int64, column generate.Column) []int64 {
	const tries = 2_000_000
	best, earliest := int64(-1), int32(len(keys))
	for key := from; key <= min(column.High, from+tries); key++ {
		latest := int32(0)
		for _, shift := range s.probings {
			place := s.entry(key, shift)
			if place == 0 {
				latest = earliest
				break
			}
			latest = max(latest, place)
		}
		if latest < earliest {
			best, earliest = key, latest
		}
	}
	if best < 0 {
		return nil
	}
	for len(keys) < column.Rows {
		keys = append(keys, best)
	}
	return keys
}

// withDifferentKeys adds keys that enter the stretch, for each interpreter in turn: one that does so on both is rare.
// Once the table has grown, any will do.
func (s *stretch) withDifferentKeys(keys []int64, from int64, column generate.Column) []int64 {
	const tries = 20_000_000
	for key := from; key <= column.High && len(keys) < column.Rows; key++ {
		isAny := len(keys) >= s.most || key > from+tries || column.High-key < int64(column.Rows-len(keys))
		if isAny || s.entry(key, s.probings[len(keys)%len(s.probings)]) > 0 {
			keys = append(keys, key)
		}
	}
	if len(keys) < column.Rows {
		return nil
	}
	return keys
}
