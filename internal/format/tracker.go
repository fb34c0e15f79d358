package format

import (
	"cmp"
	"encoding/binary"
	"math"
)

// tracker follows a property down the rows of one table.
type tracker struct {
	*property
	at *cursor

	rows         int
	previous     int64
	previousWord string

	taken map[pair]struct{}
	ids   map[string]int64  // for words, and for the start of a row of many names
	skips [2]map[pair]int64 // downwards and upwards, over runs of taken values

	firstVertex, lastVertex int64
	parents                 []int32 // nil if there are too few edges to connect the vertices
	parts                   int64
	apart                   int64 // all vertices below it are connected to the first
}

// pair is a row's last value, and something that stands for those before it.
type pair struct{ start, last int64 }

type clash int

const (
	noClash clash = iota
	repeated
	outOfOrder
	loop
	cycle
)

func (at *cursor) trackersFor(t *table) (trackers []*tracker) {
	for _, pr := range t.list.properties {
		tr := &tracker{property: pr, at: at}
		if pr.kind == distinct || pr.kind == permutation || pr.kind == simple {
			tr.taken = map[pair]struct{}{}
		}
		if pr.kind == connected || pr.kind == tree {
			tr.plantForest(min(t.size, MaxValues))
		}
		trackers = append(trackers, tr)
	}
	return trackers
}

func (tr *tracker) plantForest(edges int64) {
	first, _ := tr.at.eval(tr.property.firstVertex)
	last, _ := tr.at.eval(tr.property.lastVertex)
	tr.firstVertex, tr.lastVertex = first.clamped(), last.clamped()
	if tr.parts = last.sub(first).add(one).clamped(); tr.parts > 0 && tr.parts <= edges+1 {
		tr.parents = make([]int32, tr.parts)
		tr.at.work += len(tr.parents)
		for i := range tr.parents {
			tr.parents[i] = int32(i)
		}
	}
}

func (tr *tracker) isVertex(v int64) bool {
	return tr.parents != nil && v >= tr.firstVertex && v <= tr.lastVertex
}

func (tr *tracker) rootOf(vertex int64) int32 {
	v := int32(vertex - tr.firstVertex)
	for tr.parents[v] != v {
		tr.parents[v] = tr.parents[tr.parents[v]]
		v = tr.parents[v]
	}
	return v
}

func (tr *tracker) areConnected(u, v int64) bool {
	return tr.isVertex(u) && tr.isVertex(v) && tr.rootOf(u) == tr.rootOf(v)
}

func (tr *tracker) idOf(text string) int64 {
	if tr.ids == nil {
		tr.ids = map[string]int64{}
	}
	if _, isKnown := tr.ids[text]; !isKnown {
		tr.ids[text] = int64(len(tr.ids))
	}
	return tr.ids[text]
}

func (tr *tracker) keyOf(c *cell) int64 {
	if c.kind == wordCell {
		return tr.idOf(tr.at.word(c))
	}
	return tr.at.number(c)
}

// start stands for all of the row but its last value.
func (tr *tracker) start() int64 {
	switch len(tr.cells) {
	case 1:
		return 0
	case 2:
		return tr.keyOf(tr.cells[0])
	}
	key := []byte{' '} // no word starts so
	for _, c := range tr.cells[:len(tr.cells)-1] {
		key = binary.AppendVarint(key, tr.keyOf(c))
	}
	return tr.idOf(string(key))
}

func (tr *tracker) isTaken(start, last int64) bool {
	if tr.kind == simple && last < start {
		start, last = last, start
	}
	_, isTaken := tr.taken[pair{start, last}]
	return isTaken
}

// clash says what is wrong with the present row, after those before it.
func (tr *tracker) clash() clash {
	if tr.kind.isOrder() {
		order := cmp.Compare(tr.at.number(tr.last()), tr.previous)
		if tr.last().kind == wordCell {
			order = cmp.Compare(tr.at.word(tr.last()), tr.previousWord)
		}
		if tr.rows > 0 && (order < 0 || order == 0 && tr.kind == increasing) {
			return outOfOrder
		}
		return noClash
	}
	switch start, last := tr.start(), tr.keyOf(tr.last()); {
	case (tr.kind == simple || tr.kind == tree) && start == last:
		return loop
	case tr.isTaken(start, last):
		return repeated
	case tr.kind == tree && tr.areConnected(start, last):
		return cycle
	default:
		return noClash
	}
}

func (tr *tracker) add() {
	tr.rows++
	tr.at.work += 10
	if tr.kind.isOrder() {
		if tr.previous = tr.at.number(tr.last()); tr.last().kind == wordCell {
			tr.previousWord = tr.at.word(tr.last())
		}
		return
	}
	switch start, last := tr.start(), tr.keyOf(tr.last()); {
	case tr.kind == simple:
		tr.taken[pair{min(start, last), max(start, last)}] = struct{}{}
	case tr.taken != nil:
		tr.taken[pair{start, last}] = struct{}{}
	case tr.isVertex(start) && tr.isVertex(last) && !tr.areConnected(start, last):
		tr.parents[tr.rootOf(start)] = tr.rootOf(last)
		tr.parts--
	}
}

// fit returns a value near the wanted one that the row's last integer may have, if it finds one.
func (tr *tracker) fit(want, low, high, rowsLeft int64) (value int64, isFound bool) {
	switch {
	case tr.taken != nil:
		start := tr.start()
		if value, isFound = tr.nextFree(start, want, 1); isFound && value <= high {
			return value, true
		}
		value, isFound = tr.nextFree(start, want, -1)
		return value, isFound && value >= low
	case tr.parents != nil && (tr.kind == tree || tr.parts-1 > rowsLeft) && tr.areConnected(tr.start(), want):
		value = tr.vertexApartFrom(tr.start())
		return value, value >= low && value <= high
	default:
		return want, true
	}
}

// nextFree remembers the runs that it passes, so that filling a range takes linear time.
func (tr *tracker) nextFree(start, from, step int64) (free int64, isFound bool) {
	skips := &tr.skips[(step+1)/2]
	var passed []int64
	for free = from; tr.isTaken(start, free) || tr.kind == simple && free == start; tr.at.work += 10 {
		if step > 0 && free == math.MaxInt64 || step < 0 && free == math.MinInt64 {
			return 0, false
		}
		passed = append(passed, free)
		if beyond, isKnown := (*skips)[pair{start, free}]; isKnown {
			free = beyond
		} else {
			free += step
		}
	}
	if *skips == nil && len(passed) > 0 {
		*skips = map[pair]int64{}
	}
	for _, value := range passed {
		(*skips)[pair{start, value}] = free
	}
	return free, true
}

func (tr *tracker) vertexApartFrom(u int64) int64 {
	if !tr.areConnected(u, tr.firstVertex) {
		return tr.firstVertex
	}
	for tr.areConnected(tr.firstVertex, tr.firstVertex+tr.apart) {
		tr.apart++
	}
	return tr.firstVertex + tr.apart
}
