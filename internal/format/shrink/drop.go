package shrink

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

func isLength(c *model.Cell) bool { return c.IsExtent }

func (s *Shrinker) valueAt(isWanted func(*model.Cell) bool, i int) int64 {
	if spots := s.best.Root.Spots(isWanted); i < len(spots) {
		return *spots[i].Number()
	}
	return 0
}

// dropSpans lowers each count, and takes a span out of all that it counts: cases, rows, values or letters.
func (s *Shrinker) dropSpans() {
	s.eachSpot(isLength, func(i int, at read.Spot) {
		edits := alongWith(at)
		// A count may be of something that has no rows, such as the vertices of a sparse graph.
		length := func() int64 { return min(s.valueAt(isLength, i), int64(s.best.Longest)+1) }
		s.eachSpan(length, func(from, to int64) bool {
			isTooMuch := exact.Of(s.valueAt(isLength, i) - (to - from)).Less(s.best.Format.Domains[at.Cell.ID].Low)
			return !isTooMuch && slices.ContainsFunc(edits, func(also func(extent read.Spot, from, to int64)) bool {
				return s.changeSpot(isLength, i, func(d *generate.Draft, extent read.Spot) {
					*extent.Number() -= to - from
					d.Cut = generate.Cut{At: from, By: to - from}
					also(extent, from, to)
				})
			})
		})
	})
}

// alongWith returns the things that may have to change when a span goes, the first being nothing.
func alongWith(at read.Spot) []func(extent read.Spot, from, to int64) {
	edits := []func(read.Spot, int64, int64){func(read.Spot, int64, int64) {}}
	if len(labelsOf(at)) > 0 {
		// Row i stands for place i+1, or in a list of parents, for vertex i+2.
		for _, first := range []int64{1, 2} {
			edits = append(edits, func(extent read.Spot, from, to int64) {
				removeRange(labelsOf(extent), from+first, to+first)
			})
		}
	}
	// A failure may depend on how far a parameter is from the count, as with k = n − 1.
	for _, c := range at.Cell.List.Columns {
		if c != at.Cell && c.IsInteger() {
			edits = append(edits, func(extent read.Spot, from, to int64) {
				other := &extent.Table.Numbers[extent.Table.Place(extent.Row(), c)]
				*other = exact.Minus(*other, to-from)
			})
		}
	}
	return edits
}

// labelsOf returns the values that point at the places or vertices which this one counts.
func labelsOf(s read.Spot) []read.Spot {
	return s.SpotsBeside(func(c *model.Cell) bool { return c.PointsInto(s.Cell) })
}

// removeRange takes the numbers from one up to another out of use: those above them move down.
func removeRange(spots []read.Spot, from, to int64) {
	for _, s := range spots {
		switch value := s.Number(); {
		case *value >= to:
			*value -= to - from
		case *value >= from:
			*value = from - 1
		}
	}
}

// contractEdges merges the ends of edges, which keeps a tree a tree, and most of a graph's shape.
func (s *Shrinker) contractEdges() {
	for _, pr := range s.best.Format.Properties {
		if !pr.Kind.IsOfEdges() {
			continue
		}
		isVertexCount := func(c *model.Cell) bool {
			return c.List == pr.List.Parent && slices.Contains(model.CellsOf(pr.LastVertex), c)
		}
		s.eachSpot(isVertexCount, func(i int, _ read.Spot) {
			edgeCount := func() int64 {
				if counts := s.best.Root.Spots(isVertexCount); i < len(counts) && edgesOf(counts[i], pr) != nil {
					return edgesOf(counts[i], pr).Size
				}
				return 0
			}
			s.eachSpan(edgeCount, func(from, to int64) bool {
				return s.changeSpot(isVertexCount, i, func(d *generate.Draft, vertices read.Spot) {
					d.Cut = generate.Cut{At: from, By: to - from}
					contract(pr, vertices, from, to)
				})
			})
		})
	}
}

func edgesOf(s read.Spot, pr *model.Property) *read.Table { return *s.Table.Inner(s.Row(), pr.List) }

func contract(pr *model.Property, vertices read.Spot, from, to int64) {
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
	for edges, row := edgesOf(vertices, pr), int(from); row < int(to); row++ {
		u := find(edges.Numbers[edges.Place(row, pr.Cells[0])])
		v := find(edges.Numbers[edges.Place(row, pr.Cells[1])])
		if u != v {
			mergedInto[max(u, v)], gone = min(u, v), append(gone, max(u, v))
		}
	}
	slices.Sort(gone)
	for _, label := range labelsOf(vertices) {
		root := find(*label.Number())
		goneBelow, _ := slices.BinarySearch(gone, root)
		*label.Number() = root - int64(goneBelow)
	}
	*vertices.Number() -= int64(len(gone))
	for _, count := range model.CellsOf(pr.List.Count) {
		if count != vertices.Cell && count.List == vertices.Cell.List && count.IsInteger() {
			vertices.Table.Numbers[vertices.Table.Place(vertices.Row(), count)] -= to - from
		}
	}
}
