package format

import "slices"

func isExtent(c *cell) bool { return c.isExtent }

func (s *Shrinker) valueAt(isWanted func(*cell) bool, i int) int64 {
	if spots := s.best.root.spots(isWanted); i < len(spots) {
		return *spots[i].number()
	}
	return 0
}

// dropSpans lowers each count, and takes a span out of all that it counts: cases, rows, values or letters.
func (s *Shrinker) dropSpans() {
	s.eachSpot(isExtent, func(i int, at spot) {
		edits := alongWith(at)
		// A count may be of something that has no rows, such as the vertices of a sparse graph.
		length := func() int64 { return min(s.valueAt(isExtent, i), int64(s.best.Longest)+1) }
		s.eachSpan(length, func(from, to int64) bool {
			isTooMuch := whole(s.valueAt(isExtent, i) - (to - from)).less(s.best.format.domains[at.cell.id].low)
			return !isTooMuch && slices.ContainsFunc(edits, func(also func(extent spot, from, to int64)) bool {
				return s.changeSpot(isExtent, i, func(d *draft, extent spot) {
					*extent.number() -= to - from
					d.cut = cut{at: from, by: to - from}
					also(extent, from, to)
				})
			})
		})
	})
}

// alongWith returns the things that may have to change when a span goes, the first being nothing.
func alongWith(at spot) []func(extent spot, from, to int64) {
	edits := []func(spot, int64, int64){func(spot, int64, int64) {}}
	if len(at.labels()) > 0 {
		// Row i stands for place i+1, or in a list of parents, for vertex i+2.
		for _, first := range []int64{1, 2} {
			edits = append(edits, func(extent spot, from, to int64) { strike(extent.labels(), from+first, to+first) })
		}
	}
	// A failure may depend on how far a parameter is from the count, as with k = n − 1.
	for _, c := range at.cell.list.columns {
		if c != at.cell && c.kind == integerCell {
			edits = append(edits, func(extent spot, from, to int64) {
				other := &extent.table.numbers[extent.table.place(extent.row(), c)]
				*other = minus(*other, to-from)
			})
		}
	}
	return edits
}

// labels are the values that point at the places or vertices which this one counts.
func (s spot) labels() []spot {
	return s.spotsBeside(func(c *cell) bool { return c.pointsInto(s.cell) })
}

// strike takes the numbers from one up to another out of use: those above them move down.
func strike(spots []spot, from, to int64) {
	for _, s := range spots {
		switch value := s.number(); {
		case *value >= to:
			*value -= to - from
		case *value >= from:
			*value = from - 1
		}
	}
}

// contractEdges merges the ends of edges, which keeps a tree a tree, and most of a graph's shape.
func (s *Shrinker) contractEdges() {
	for _, pr := range s.best.format.properties {
		if !pr.kind.isOfEdges() {
			continue
		}
		isVertexCount := func(c *cell) bool { return c.list == pr.list.parent && slices.Contains(cellsOf(pr.lastVertex), c) }
		s.eachSpot(isVertexCount, func(i int, _ spot) {
			edgeCount := func() int64 {
				if counts := s.best.root.spots(isVertexCount); i < len(counts) && counts[i].edges(pr) != nil {
					return counts[i].edges(pr).size
				}
				return 0
			}
			s.eachSpan(edgeCount, func(from, to int64) bool {
				return s.changeSpot(isVertexCount, i, func(d *draft, vertices spot) {
					d.cut = cut{at: from, by: to - from}
					contract(pr, vertices, from, to)
				})
			})
		})
	}
}

func (s spot) edges(pr *property) *table { return *s.table.inner(s.row(), pr.list) }

func contract(pr *property, vertices spot, from, to int64) {
	mergedInto := map[int64]int64{}
	find := func(vertex int64) int64 {
		root := vertex
		for next, isMerged := mergedInto[root]; isMerged; next, isMerged = mergedInto[root] {
			root = next
		}
		for vertex != root {
			vertex, mergedInto[vertex] = mergedInto[vertex], root
		}
		return root
	}
	var gone []int64
	for edges, row := vertices.edges(pr), int(from); row < int(to); row++ {
		if u, v := find(edges.numbers[edges.place(row, pr.cells[0])]), find(edges.numbers[edges.place(row, pr.cells[1])]); u != v {
			mergedInto[max(u, v)], gone = min(u, v), append(gone, max(u, v))
		}
	}
	slices.Sort(gone)
	for _, label := range vertices.labels() {
		root := find(*label.number())
		goneBelow, _ := slices.BinarySearch(gone, root)
		*label.number() = root - int64(goneBelow)
	}
	*vertices.number() -= int64(len(gone))
	for _, count := range cellsOf(pr.list.count) {
		if count != vertices.cell && count.list == vertices.cell.list && count.kind == integerCell {
			vertices.table.numbers[vertices.table.place(vertices.row(), count)] -= to - from
		}
	}
}
