package read

import "upsolve/internal/format/model"

// BackEdges returns the rows whose edges lead back in a depth-first search. There are none if the graph is acyclic,
// and turning them all round makes it so, loops apart.
func BackEdges(t *Table, pr *model.Property) (rows []int) {
	g := newDigraph(t, pr)
	const unseen, onPath, left = 0, 1, 2
	states := make([]uint8, len(g.firstEdge))
	for start := range int32(len(states)) {
		if states[start] != unseen {
			continue
		}
		states[start] = onPath
		for path := []int32{start}; len(path) > 0; {
			vertex := path[len(path)-1]
			row := g.firstEdge[vertex]
			if row == noEdge {
				states[vertex], path = left, path[:len(path)-1]
				continue
			}
			g.firstEdge[vertex] = g.nextEdge[row]
			switch head := g.heads[row]; states[head] {
			case unseen:
				states[head], path = onPath, append(path, head)
			case onPath:
				rows = append(rows, int(row))
			}
		}
	}
	return rows
}

// digraph has adjacency lists. An edge is known by its row, and vertices are numbered as they come.
type digraph struct {
	firstEdge       []int32 // by vertex
	nextEdge, heads []int32 // by edge
}

const noEdge = -1

func newDigraph(t *Table, pr *model.Property) *digraph {
	g := &digraph{nextEdge: make([]int32, t.Rows), heads: make([]int32, t.Rows)}
	numbers := make(map[int64]int32, t.Rows)
	vertexAt := func(place int) int32 {
		vertex, isKnown := numbers[t.Numbers[place]]
		if !isKnown {
			vertex, g.firstEdge = int32(len(numbers)), append(g.firstEdge, noEdge)
			numbers[t.Numbers[place]] = vertex
		}
		return vertex
	}
	for row := range t.Rows {
		if from, to := t.Place(row, pr.Cells[0]), t.Place(row, pr.Cells[1]); t.Marks[from] != 0 && t.Marks[to] != 0 {
			tail := vertexAt(from)
			g.heads[row] = vertexAt(to)
			g.nextEdge[row], g.firstEdge[tail] = g.firstEdge[tail], int32(row)
		}
	}
	return g
}
