// Package outline is what a format knows of an input, cut down to what a page can show.
package outline

// Outline has a section for the input as a whole, and one for each of its first cases.
type Outline struct {
	Sections []Section
	Omitted  int // cases
}

// Section is the values of the input, or of one of its cases.
type Section struct {
	Place   []int // of the case, from 1, within those around it
	Values  []Value
	Figures []Figure
}

// Value is a single number or word.
type Value struct{ Name, Text string }

// Figure is the beginning of a list.
type Figure struct {
	Name          string
	Height, Width int        // of the whole of it
	RowNames      []string   // of a table, whose rows are names and whose columns are positions; a grid has none
	Cells         [][]string // by row
	Graph         *Graph     // if the list is one, and isn't too large
}

// Graph is a list of edges.
type Graph struct {
	IsDirected bool
	Vertices   []string
	Edges      []Edge
}

// Edge joins two vertices, by their places.
type Edge struct {
	From, To int
	Label    string // the other values of its row
}
