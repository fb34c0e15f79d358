package generate

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// edge joins two vertices, numbered from 0.
type edge struct{ u, v int64 }

// treeShapes give the parent of vertex i, of n.
var treeShapes = []func(r rng, i, n int64) int64{
	func(r rng, i, _ int64) int64 { return r.between(0, i-1) },
	func(r rng, i, _ int64) int64 { return r.between(0, i-1) },
	func(r rng, i, _ int64) int64 { return r.between(max(i-3, 0), i-1) }, // deep
	func(_ rng, i, _ int64) int64 { return i - 1 },                       // a path
	func(rng, int64, int64) int64 { return 0 },                           // a star
	func(_ rng, i, _ int64) int64 { return (i - 1) / 2 },                 // binary
	func(_ rng, i, n int64) int64 { return min(i-1, n/2) },               // a broom
	func(_ rng, i, _ int64) int64 { return (i - 1) &^ 1 },                // a caterpillar
	func(_ rng, i, _ int64) int64 { return max(i-3, 0) },                 // three legs
}

// planEdges needn't avoid every loop and double edge: the builder moves those.
func (v *randomChooser) planEdges(pr *model.Property, rows int) {
	first, _ := v.builder.at.Eval(pr.FirstVertex)
	last, _ := v.builder.at.Eval(pr.LastVertex)
	mustConnect := pr.Last().Is(model.Tree, model.Connected)
	// Edges that were spread over far more vertices would never meet.
	vertices := min(last.Sub(first).Add(exact.One).Clamped(), 2*int64(rows)+2)
	if vertices < 2 {
		return
	}
	var edges []edge
	if pr.Last().Is(model.Forest) && vertices > int64(rows) { // some edges of a tree
		edges = shuffle(v.rng, v.edges(pr.Last(), vertices, int(vertices-1), true))[:rows]
	} else {
		edges = v.edges(pr.Last(), vertices, rows, mustConnect)
	}
	labels := consecutive(first.Clamped(), vertices)
	isStraight := v.size.Corner == AllHigh // the longest way, from the first vertex on
	if !isStraight && !v.oneIn(3) {
		labels = anywhere(v.rng, vertices, first.Clamped(), last.Clamped())
	}
	if !v.oneIn(3) {
		shuffle(v.rng, edges)
	}
	from, to := pr.Cells[0], pr.Cells[1]
	isAcyclic := from.Is(model.Acyclic)
	isMixed := !isStraight && v.oneIn(2) && !isAcyclic
	v.plans[from.ID], v.plans[to.ID] = make([]int64, rows), make([]int64, rows)
	for i, e := range edges {
		a, b := labels[e.u], labels[e.v]
		if isMixed && v.oneIn(2) || isAcyclic && e.u > e.v {
			a, b = b, a
		}
		if slices.Contains(from.Ceilings, to) && a > b || slices.Contains(to.Ceilings, from) && a < b {
			a, b = b, a
		}
		v.plans[from.ID][i], v.plans[to.ID][i] = a, b
	}
}

func (v *randomChooser) edges(of *model.Cell, vertices int64, count int, mustConnect bool) (edges []edge) {
	isPlanned := map[edge]bool{}
	add := func(a, b int64) {
		if key := (edge{min(a, b), max(a, b)}); a != b && !isPlanned[key] && len(edges) < count {
			isPlanned[key], edges = true, append(edges, edge{a, b})
		}
	}
	kind := v.IntN(4)
	switch {
	case v.size.Corner == AllHigh:
		for i := int64(1); i < vertices; i++ {
			add(i-1, i)
		}
	case mustConnect || kind == 0:
		parentOf := inTurn(v, of, "tree", treeShapes)
		for i := int64(1); i < vertices; i++ {
			add(parentOf(v.rng, i, vertices), i)
		}
	case kind == 1: // a path or a cycle in each part
		for start, end := int64(0), int64(0); start < vertices; start = end + 1 {
			end = v.between(start, vertices-1)
			for i := start; i < end; i++ {
				add(i, i+1)
			}
			if v.oneIn(2) {
				add(end, start)
			}
		}
	}
	if vertices*(vertices-1)/2 <= 4*int64(count) {
		for _, pair := range v.Perm(int(vertices * vertices)) {
			add(int64(pair)/vertices, int64(pair)%vertices)
		}
	}
	for len(edges) < count {
		edges = append(edges, edge{v.between(0, vertices-1), v.between(0, vertices-1)})
	}
	return edges
}

// breakCycles turns finished edges round, which is far easier than keeping each new one from closing a cycle.
func breakCycles(t *read.Table) {
	for _, pr := range t.List.Properties {
		if pr.Kind != model.Acyclic {
			continue
		}
		for _, row := range read.BackEdges(t, pr) {
			from, to := t.Place(row, pr.Cells[0]), t.Place(row, pr.Cells[1])
			t.Numbers[from], t.Numbers[to] = t.Numbers[to], t.Numbers[from]
		}
	}
}
