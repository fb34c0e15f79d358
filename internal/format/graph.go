package format

import "slices"

// edge joins two vertices, numbered from 0.
type edge struct{ u, v int64 }

// treeShapes give the parent of vertex i, of n.
var treeShapes = []func(d dice, i, n int64) int64{
	func(d dice, i, _ int64) int64 { return d.between(0, i-1) },
	func(d dice, i, _ int64) int64 { return d.between(0, i-1) },
	func(d dice, i, _ int64) int64 { return d.between(max(i-3, 0), i-1) }, // deep
	func(_ dice, i, _ int64) int64 { return i - 1 },                       // a path
	func(dice, int64, int64) int64 { return 0 },                           // a star
	func(_ dice, i, _ int64) int64 { return (i - 1) / 2 },                 // binary
	func(_ dice, i, n int64) int64 { return min(i-1, n/2) },               // a broom
	func(_ dice, i, _ int64) int64 { return (i - 1) &^ 1 },                // a caterpillar
	func(_ dice, i, _ int64) int64 { return max(i-3, 0) },                 // three legs
}

// planEdges needn't avoid every loop and double edge: the builder moves those.
func (v *inventor) planEdges(pr *property, rows int) {
	first, _ := v.builder.at.eval(pr.firstVertex)
	last, _ := v.builder.at.eval(pr.lastVertex)
	mustConnect := pr.last().propertyOf(tree, connected) != nil
	// Edges that were spread over far more vertices would never meet.
	vertices := min(last.sub(first).add(one).clamped(), 2*int64(rows)+2)
	if vertices < 2 {
		return
	}
	edges := v.edges(pr.last(), vertices, rows, mustConnect)
	labels := consecutive(first.clamped(), vertices)
	isStraight := v.size.Corner == AllHigh // the longest way, from the first vertex on
	if !isStraight && !v.oneIn(3) {
		labels = anywhere(v.dice, vertices, first.clamped(), last.clamped())
	}
	if !v.oneIn(3) {
		shuffle(v.dice, edges)
	}
	from, to := pr.cells[0], pr.cells[1]
	isMixed := !isStraight && v.oneIn(2)
	v.plans[from.id], v.plans[to.id] = make([]int64, rows), make([]int64, rows)
	for i, e := range edges {
		a, b := labels[e.u], labels[e.v]
		if isMixed && v.oneIn(2) {
			a, b = b, a
		}
		if slices.Contains(from.ceilings, to) && a > b || slices.Contains(to.ceilings, from) && a < b {
			a, b = b, a
		}
		v.plans[from.id][i], v.plans[to.id][i] = a, b
	}
}

func (v *inventor) edges(of *cell, vertices int64, count int, mustConnect bool) (edges []edge) {
	isPlanned := map[edge]bool{}
	add := func(a, b int64) {
		if key := (edge{min(a, b), max(a, b)}); a != b && !isPlanned[key] && len(edges) < count {
			isPlanned[key], edges = true, append(edges, edge{a, b})
		}
	}
	switch kind := v.IntN(4); {
	case v.size.Corner == AllHigh:
		for i := int64(1); i < vertices; i++ {
			add(i-1, i)
		}
	case mustConnect || kind == 0:
		parentOf := take(v, of, "tree", treeShapes)
		for i := int64(1); i < vertices; i++ {
			add(parentOf(v.dice, i, vertices), i)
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
