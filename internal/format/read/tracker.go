package read

import (
	"cmp"
	"encoding/binary"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// Tracker follows a property down the rows of one table.
type Tracker struct {
	*model.Property
	at    *Cursor
	outer *Table // of a property of a whole table

	Rows         int
	Previous     int64
	previousWord string

	taken map[pair]struct{}
	ids   map[string]int64  // for words, and for the start of a row of many names
	skips [2]map[pair]int64 // downwards and upwards, over runs of taken values

	lowVertex, highVertex int64
	parents               []int32         // nil if there are too few edges to connect the vertices
	met                   map[int64]int32 // a forest's places in parents: most vertices may have no edge
	parts                 int64
	apart                 int64 // all vertices below it are connected to the first
}

// mapCost is the work of using a map once.
const mapCost = 10

// pair is a row's last value, and something that stands for those before it.
type pair struct{ start, last int64 }

// Clash is how a row breaks a property.
type Clash int

// NoClash is of a row that keeps the property.
const (
	NoClash Clash = iota
	repeated
	outOfOrder
	loop
	cycle
)

// TrackersFor starts a tracker for each property of the table's list.
func (at *Cursor) TrackersFor(t *Table) (trackers []*Tracker) {
	for _, pr := range t.List.Properties {
		if tr := at.acrossRows[pr]; tr != nil && tr.outer == at.Tables[pr.List.Parent.ID] {
			trackers = append(trackers, tr)
			continue
		}
		tr := &Tracker{Property: pr, at: at}
		if pr.IsOfTable {
			at.keepForTable(tr)
		}
		if pr.Kind == model.Distinct || pr.Kind == model.Permutation || pr.Kind == model.Simple {
			tr.taken = map[pair]struct{}{}
		}
		if pr.Kind == model.Connected || pr.Kind == model.Tree {
			tr.startUnionFind(min(t.Size, model.MaxValues))
		}
		if pr.Kind == model.Forest {
			tr.startUnionFind(-1)
			tr.parents, tr.met = []int32{}, map[int64]int32{}
		}
		trackers = append(trackers, tr)
	}
	return trackers
}

// keepForTable lets the tracker go on through the later rows of the repeat around its list.
func (at *Cursor) keepForTable(tr *Tracker) {
	if at.acrossRows == nil {
		at.acrossRows = map[*model.Property]*Tracker{}
	}
	tr.outer, at.acrossRows[tr.Property] = at.Tables[tr.List.Parent.ID], tr
}

func (tr *Tracker) startUnionFind(edges int64) {
	first, _ := tr.at.Eval(tr.FirstVertex)
	last, _ := tr.at.Eval(tr.LastVertex)
	tr.lowVertex, tr.highVertex = first.Clamped(), last.Clamped()
	tr.parts = last.Sub(first).Add(exact.One).Clamped()
	if tr.parts > 0 && tr.parts <= edges+1 {
		tr.parents = make([]int32, tr.parts)
		tr.at.Work += len(tr.parents)
		for i := range tr.parents {
			tr.parents[i] = int32(i)
		}
	}
}

func (tr *Tracker) isVertex(v int64) bool {
	return tr.parents != nil && v >= tr.lowVertex && v <= tr.highVertex
}

func (tr *Tracker) rootOf(vertex int64) int32 {
	v := int32(vertex - tr.lowVertex)
	if tr.met != nil {
		v = tr.placeOf(vertex)
	}
	for tr.parents[v] != v {
		tr.parents[v] = tr.parents[tr.parents[v]]
		v = tr.parents[v]
	}
	return v
}

func (tr *Tracker) placeOf(vertex int64) int32 {
	place, isMet := tr.met[vertex]
	if !isMet {
		place = int32(len(tr.parents))
		tr.met[vertex], tr.parents = place, append(tr.parents, place)
	}
	return place
}

func (tr *Tracker) forbidsCycles() bool { return tr.Kind == model.Tree || tr.Kind == model.Forest }

func (tr *Tracker) areConnected(u, v int64) bool {
	return tr.isVertex(u) && tr.isVertex(v) && tr.rootOf(u) == tr.rootOf(v)
}

func (tr *Tracker) idOf(text string) int64 {
	if tr.ids == nil {
		tr.ids = map[string]int64{}
	}
	if _, isKnown := tr.ids[text]; !isKnown {
		tr.ids[text] = int64(len(tr.ids))
	}
	return tr.ids[text]
}

func (tr *Tracker) keyOf(c *model.Cell) int64 {
	if c.IsWord() {
		return tr.idOf(tr.at.word(c))
	}
	return tr.at.number(c)
}

// start stands for all of the row but its last value.
func (tr *Tracker) start() int64 {
	switch len(tr.Cells) {
	case 1:
		return 0
	case 2:
		return tr.keyOf(tr.Cells[0])
	}
	key := []byte{' '} // no word starts so
	for _, c := range tr.Cells[:len(tr.Cells)-1] {
		key = binary.AppendVarint(key, tr.keyOf(c))
	}
	return tr.idOf(string(key))
}

func (tr *Tracker) isTaken(start, last int64) bool {
	if tr.Kind == model.Simple && last < start {
		start, last = last, start
	}
	_, isTaken := tr.taken[pair{start, last}]
	return isTaken
}

// Clash says what is wrong with the present row, after those before it.
func (tr *Tracker) Clash() Clash {
	if tr.Kind.IsOrder() {
		order := cmp.Compare(tr.at.number(tr.Last()), tr.Previous)
		if tr.Last().IsWord() {
			order = cmp.Compare(tr.at.word(tr.Last()), tr.previousWord)
		}
		if tr.Rows > 0 && (order == -tr.Kind.Direction() || order == 0 && tr.Kind.IsStrict()) {
			return outOfOrder
		}
		return NoClash
	}
	start, last := tr.start(), tr.keyOf(tr.Last())
	switch {
	case (tr.Kind == model.Simple || tr.forbidsCycles()) && start == last:
		return loop
	case tr.isTaken(start, last):
		return repeated
	case tr.forbidsCycles() && tr.areConnected(start, last):
		return cycle
	default:
		return NoClash
	}
}

// Add takes the present row in.
func (tr *Tracker) Add() {
	tr.Rows++
	tr.at.Work += mapCost
	if tr.Kind.IsOrder() {
		tr.Previous = tr.at.number(tr.Last())
		if tr.Last().IsWord() {
			tr.previousWord = tr.at.word(tr.Last())
		}
		return
	}
	start, last := tr.start(), tr.keyOf(tr.Last())
	switch {
	case tr.Kind == model.Simple:
		tr.taken[pair{min(start, last), max(start, last)}] = struct{}{}
	case tr.taken != nil:
		tr.taken[pair{start, last}] = struct{}{}
	case tr.isVertex(start) && tr.isVertex(last) && !tr.areConnected(start, last):
		child, parent := tr.rootOf(start), tr.rootOf(last)
		tr.parents[child] = parent
		tr.parts--
	}
}

// Fit returns a value near the wanted one that the row's last integer may have, if it finds one.
func (tr *Tracker) Fit(want, low, high, rowsLeft int64) (value int64, isFound bool) {
	switch {
	case tr.taken != nil:
		start := tr.start()
		value, isFound = tr.nextFree(start, want, 1)
		if isFound && value <= high {
			return value, true
		}
		value, isFound = tr.nextFree(start, want, -1)
		return value, isFound && value >= low
	case tr.parents != nil && (tr.forbidsCycles() || tr.parts-1 > rowsLeft) && tr.areConnected(tr.start(), want):
		value = tr.vertexApartFrom(tr.start())
		return value, value >= low && value <= high
	default:
		return want, true
	}
}

// Reserve keeps a value of a distinct name from the rows to come, or frees it for the present one.
func (tr *Tracker) Reserve(value int64, isReserved bool) {
	if tr.taken != nil && isReserved {
		tr.taken[pair{last: value}] = struct{}{}
	} else {
		delete(tr.taken, pair{last: value})
	}
}

// HasTakenAll reports whether every value of a range would repeat an earlier row.
func (tr *Tracker) HasTakenAll(low, high int64) bool {
	if tr.taken == nil {
		return false
	}
	free, isFound := tr.nextFree(tr.start(), low, 1)
	return !isFound || free > high
}

// nextFree remembers the runs that it passes, so that filling a range takes linear time.
func (tr *Tracker) nextFree(start, from, step int64) (free int64, isFound bool) {
	skips := &tr.skips[(step+1)/2]
	var passed []int64
	for free = from; tr.isTaken(start, free) || tr.Kind == model.Simple && free == start; tr.at.Work += mapCost {
		passed = append(passed, free)
		beyond, isThere := (*skips)[pair{start, free}]
		if !isThere {
			beyond, isThere = exact.After(tr.Last().Sieve, free, step)
		}
		if !isThere {
			return 0, false
		}
		free = beyond
	}
	if *skips == nil && len(passed) > 0 {
		*skips = map[pair]int64{}
	}
	for _, value := range passed {
		(*skips)[pair{start, value}] = free
	}
	return free, true
}

func (tr *Tracker) vertexApartFrom(u int64) int64 {
	if !tr.areConnected(u, tr.lowVertex) {
		return tr.lowVertex
	}
	for tr.areConnected(tr.lowVertex, tr.lowVertex+tr.apart) {
		tr.apart++
	}
	return tr.lowVertex + tr.apart
}
