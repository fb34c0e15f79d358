package model

import (
	"cmp"
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// PropertyKind is a property's word in a format.
type PropertyKind string

// The properties, as docs/format.md defines them.
const (
	Distinct      PropertyKind = "distinct"
	Sorted        PropertyKind = "sorted"
	Increasing    PropertyKind = "increasing"
	NonIncreasing PropertyKind = "non-increasing"
	Decreasing    PropertyKind = "decreasing"
	Permutation   PropertyKind = "permutation"
	Simple        PropertyKind = "simple"
	Connected     PropertyKind = "connected"
	Tree          PropertyKind = "tree"
	Forest        PropertyKind = "forest"
	Acyclic       PropertyKind = "acyclic"

	allDistinct PropertyKind = "all-distinct" // makes a Distinct that IsOfTable

	// These are of each value by itself, and make no Property.
	even     PropertyKind = "even"
	odd      PropertyKind = "odd"
	prime    PropertyKind = "prime"
	balanced PropertyKind = "balanced"
)

// How many names each property takes; 0 is any number.
var propertyNames = map[PropertyKind]int{
	Distinct: 0, Sorted: 1, Increasing: 1, NonIncreasing: 1, Decreasing: 1, Permutation: 1, allDistinct: 0,
	Simple: 2, Connected: 2, Tree: 2, Forest: 2, Acyclic: 2, even: 0, odd: 0, prime: 0, balanced: 0,
}

// Property is something that the rows of a list have together.
type Property struct {
	Kind   PropertyKind
	Cells  []*Cell // in the order in which a row is built
	List   *List
	Source Source

	FirstVertex, LastVertex *Expr
	From                    *Cell // the name that is written first, where an edge starts
	IsOfTable               bool  // it holds across the rows of the repeat around its list too
}

// IsOfEdges reports whether the property is a graph's.
func (k PropertyKind) IsOfEdges() bool { return propertyNames[k] == 2 }

// IsOrder reports whether the property compares each row with the one before it.
func (k PropertyKind) IsOrder() bool { return k.Direction() != 0 }

// Direction is 1 for a property by which values rise, -1 for one by which they fall, and else 0.
func (k PropertyKind) Direction() int {
	switch k {
	case Sorted, Increasing:
		return 1
	case NonIncreasing, Decreasing:
		return -1
	default:
		return 0
	}
}

// IsStrict reports whether the property is an order that allows no ties.
func (k PropertyKind) IsStrict() bool { return k == Increasing || k == Decreasing }

// Last returns the cell whose value completes a row.
func (pr *Property) Last() *Cell { return pr.Cells[len(pr.Cells)-1] }

func (b *builder) addProperties(line *syntax.Property) {
	cells := b.lookUpAll(line.Names)
	b.checkSyntax()
	if len(line.Kinds) == 0 {
		b.unknownProperty("")
	}
	for _, word := range line.Kinds {
		kind := PropertyKind(word)
		switch _, isKnown := propertyNames[kind]; {
		case realKind().MatchString(word): // noteReals has seen to it
		case !isKnown:
			b.unknownProperty(word)
		case kind == balanced:
			for _, c := range cells {
				b.addBalance(c)
			}
		case kind == even || kind == odd || kind == prime:
			for _, c := range cells {
				b.addKindOfNumber(c, kind)
			}
		default:
			b.addPropertyOfRows(kind, cells)
		}
	}
}

func (b *builder) addPropertyOfRows(kind PropertyKind, written []*Cell) {
	cells := slices.SortedFunc(slices.Values(written), func(x, y *Cell) int { return x.ID - y.ID })
	l := b.sharedScope(cells)
	if l == b.Top() {
		b.notRepeated(namesOf(cells))
	}
	hasRepeats := len(slices.Compact(slices.Clone(cells))) < len(cells)
	if hasRepeats || slices.ContainsFunc(cells, func(c *Cell) bool { return c.List != l }) {
		b.fail(both.Say("a property needs different names of one row, and not: {0}", namesOf(cells)))
	}
	pr := &Property{Kind: kind, Cells: cells, List: l, Source: b.at, From: written[0]}
	if kind == allDistinct {
		pr.Kind, pr.IsOfTable = Distinct, l.Parent != b.Top()
	}
	b.addProperty(pr)
}

func (b *builder) unknownProperty(word string) {
	known := []string{"real", "real(2)", "fixed(2)"}
	for kind := range propertyNames {
		known = append(known, string(kind))
	}
	slices.Sort(known)
	fix := both.Say("There are: {0}", strings.Join(known, ", "))
	if like := closest(word, known); like != "" {
		fix = both.Say("Did you mean “{0}”?", like)
	}
	b.fail(both.Say("“{0}” is not a property", syntax.Shown(word)), fix)
}

func (b *builder) addProperty(pr *Property) {
	hasWord := slices.ContainsFunc(pr.Cells, func(c *Cell) bool { return c.IsWord() })
	switch names := propertyNames[pr.Kind]; {
	case names == 1 && len(pr.Cells) != 1:
		b.fail(both.Say("“{0}” is a property of one name", string(pr.Kind)),
			both.Say("Give each name a line of its own"))
	case names == 2 && len(pr.Cells) != 2:
		b.fail(both.Say("“{0}” is a property of two names, an edge's ends", string(pr.Kind)),
			both.Say("Write u v is {0}. A list of parents is 1 <= p <= index(p)", string(pr.Kind)))
	case hasWord && (pr.Kind.IsOfEdges() || pr.Kind == Permutation):
		b.fail(both.Say("“{0}” is a property of numbers, not of words", string(pr.Kind)))
	case slices.ContainsFunc(pr.Cells, (*Cell).IsReal) && (pr.Kind.IsOfEdges() || pr.Kind == Permutation):
		b.notOfReals(pr.Kind)
	case pr.Kind == Permutation && pr.Last().IsOptional(pr.List):
		b.fail(both.Say("a permutation needs a value in every row"))
	case len(b.Properties) >= maxProperties:
		b.fail(both.Say("a format may have at most {0} properties", maxProperties))
	case pr.Kind.IsStrict() && hasWord: // words are built different, and then sorted
		b.addProperty(&Property{Kind: Distinct, Cells: pr.Cells, List: pr.List, Source: pr.Source})
	case pr.Kind == Acyclic:
		b.addRule(valueOf(pr.Cells[0]), Unequal, valueOf(pr.Cells[1]), written)
	case pr.Kind == Permutation:
		b.addRule(constant(exact.One), NotAbove, valueOf(pr.Last()), written)
		b.addRule(valueOf(pr.Last()), NotAbove, valueOf(pr.List.Size), written)
	}
	b.Properties, pr.List.Properties = append(b.Properties, pr), append(pr.List.Properties, pr)
}

// implyRules says how long the list can be for the property to hold.
func (b *builder) implyRules(pr *Property) {
	b.at = pr.Source
	room := constant(exact.One) // for different rows
	for _, c := range pr.Cells {
		if c.IsWord() {
			return
		}
		if pr.Kind == Distinct || pr.Kind == Permutation || pr.Kind.IsStrict() {
			room = combine(opMul, room, b.roomOf(c))
		}
	}
	if pr.Kind.IsOfEdges() {
		pr.FirstVertex, pr.LastVertex = b.outerVertex(pr, true), b.outerVertex(pr, false)
		markExtents(pr.FirstVertex, pr.LastVertex)
	}
	if slices.ContainsFunc(pr.Cells, func(c *Cell) bool { return c.IsOptional(pr.List) }) {
		return
	}
	gap := constant(truth(pr.Kind.IsStrict()).Mul(exact.Of(pr.Kind.Direction())))
	if pr.Kind.Direction() > 0 {
		b.limitStep(pr.Last(), gap, nil)
	} else if pr.Kind.Direction() < 0 {
		b.limitStep(pr.Last(), nil, gap)
	}
	switch size := valueOf(pr.List.Size); pr.Kind {
	case Distinct, Increasing, Decreasing, Permutation:
		b.addRule(size, NotAbove, combine(opMax, room, constant(exact.Zero)), implied)
		if rows := pr.List.Parent; pr.IsOfTable && isOutside(room, rows.Index) && isOutside(pr.List.Count, rows.Index) {
			all := combine(opMul, valueOf(rows.Size), pr.List.Count)
			b.addRule(all, NotAbove, combine(opMax, room, constant(exact.Zero)), implied)
		}
	case Simple:
		vertices := countFrom(pr.FirstVertex, pr.LastVertex)
		pairs := combine(opMul, vertices, combine(opSub, vertices, constant(exact.One)))
		b.addRule(size, NotAbove, combine(opDiv, pairs, constant(exact.Of(2))), implied)
	case Connected:
		b.addRule(combine(opSub, pr.LastVertex, pr.FirstVertex), NotAbove, size, implied)
	case Tree:
		b.addRule(combine(opSub, pr.LastVertex, pr.FirstVertex), Equal, size, implied)
	case Forest:
		mostEdges := combine(opSub, pr.LastVertex, pr.FirstVertex)
		b.addRule(size, NotAbove, combine(opMax, mostEdges, constant(exact.Zero)), implied)
	}
}

// implySimple notes that different edges with no cycle are simple. So they stay different if one is turned round.
func (b *builder) implySimple() {
	for _, pr := range b.Properties {
		if pr.Kind != Acyclic || pr.Last().Is(Simple) {
			continue
		}
		for _, other := range pr.List.Properties {
			if other.Kind == Distinct && slices.Equal(other.Cells, pr.Cells) && !pr.Last().Is(Simple) {
				b.at = other.Source
				b.addProperty(&Property{Kind: Simple, Cells: pr.Cells, List: pr.List, Source: pr.Source})
			}
		}
	}
}

// rangeOf gives a repeated cell's ends, in terms of what lies outside its list.
func (b *builder) rangeOf(c *Cell) (low, high *Expr) {
	domain := b.Domains[c.ID]
	return cmp.Or(c.LowerBound(), constant(domain.Low)), cmp.Or(c.UpperBound(), constant(domain.High))
}

// roomOf is at least the number of different values that a repeated cell may have.
func (b *builder) roomOf(c *Cell) *Expr {
	low, high := b.rangeOf(c)
	room := countFrom(low, high)
	if c.Sieve == nil {
		return room
	}
	if residues, areResidues := c.Sieve.(exact.Residues); areResidues {
		stepsTo := func(e *Expr) *Expr {
			beyond := combine(opSub, e, constant(exact.Of(residues.Remainder)))
			return combine(opDiv, beyond, constant(exact.Of(residues.Modulus)))
		}
		return combine(opSub, stepsTo(high), stepsTo(combine(opSub, low, constant(exact.One))))
	}
	return combine(opMin, room, constant(b.countMembers(c, b.Domains[c.List.Size.ID].High.Clamped())))
}

func countFrom(first, last *Expr) *Expr {
	return combine(opAdd, combine(opSub, last, first), constant(exact.One))
}

// either is min or max, but keeps one of two equal names, which narrows better.
func either(op Operator, a, b *Expr) *Expr {
	if isSameCell(a, b) {
		return a
	}
	return combine(op, a, b)
}

// outerVertex gives a graph's first or last vertex.
func (b *builder) outerVertex(pr *Property, isLower bool) *Expr {
	op, u, v := opMax, pr.Cells[0], pr.Cells[1]
	outer := func(c *Cell) *Expr { return constant(b.Domains[c.ID].High) }
	if isLower {
		op, outer = opMin, func(c *Cell) *Expr { return constant(b.Domains[c.ID].Low) }
	}
	ofU, ofV, ofBoth := endOf(u, isLower), endOf(v, isLower), combine(op, outer(u), outer(v))
	isAlone := func(c *Cell) bool { // as in |u| <= 9
		return !slices.ContainsFunc(c.List.Rules, func(r *Rule) bool {
			return r.Relation != Unequal && len(r.Cells) > 1 && slices.Contains(r.Cells, c)
		})
	}
	switch {
	case (ofU != nil || isAlone(u)) && (ofV != nil || isAlone(v)):
		return either(op, cmp.Or(ofU, outer(u)), cmp.Or(ofV, outer(v)))
	case ofU != nil && ofBoth.Value.Cmp(outer(u).Value) == 0: // the other end is kept within this one's range
		return ofU
	case ofV != nil && ofBoth.Value.Cmp(outer(v).Value) == 0:
		return ofV
	}
	b.fail(both.Say("the bounds of “{0}” don't say which vertices the graph has", namesOf(pr.Cells)),
		both.Say("Add a line such as 1 <= {0}, {1} <= n", syntax.Shown(u.Name), syntax.Shown(v.Name)))
	return nil
}

// LowerBound gives a repeated cell's least value in terms of what lies outside its list, or nil.
func (c *Cell) LowerBound() *Expr { return endOf(c, true) }

// UpperBound is LowerBound for the greatest value.
func (c *Cell) UpperBound() *Expr { return endOf(c, false) }

func endOf(c *Cell, isLower bool) (end *Expr) {
	for _, r := range c.List.Rules {
		own, other, op, gap := r.Left, r.Right, opMin, -1
		if isLower {
			own, other, op, gap = r.Right, r.Left, opMax, 1
		}
		if r.Relation == Unequal || own.Cell != c || !isOutside(other, c) {
			continue
		}
		if r.Relation == Below {
			other = combine(opAdd, other, constant(exact.Of(gap)))
		}
		if end != nil {
			other = either(op, end, other)
		}
		end = other
	}
	if end == nil {
		return rangeThrough(c, isLower)
	}
	return end
}

// rangeThrough serves a cell whose bound is through another of its row, as u's is in "u < v" and "v <= n".
func rangeThrough(c *Cell, isLower bool) *Expr {
	for _, r := range c.List.Rules {
		for _, next := range c.List.Rules {
			gaps := exact.Of(map[Relation]int{Below: 1}[r.Relation] + map[Relation]int{Below: 1}[next.Relation])
			switch {
			case r.Relation == Unequal || next.Relation == Unequal:
			case isLower && r.Right.Cell == c && isSameCell(r.Left, next.Right) && isOutside(next.Left, c):
				return combine(opAdd, next.Left, constant(gaps))
			case !isLower && r.Left.Cell == c && isSameCell(r.Right, next.Left) && isOutside(next.Right, c):
				return combine(opSub, next.Right, constant(gaps))
			}
		}
	}
	return nil
}

// isOutside reports whether the expression has one value for the whole of the cell's list, known before it.
func isOutside(e *Expr, of *Cell) bool {
	return !slices.ContainsFunc(CellsOf(e), func(c *Cell) bool {
		return c.List == of.List || c.Kind == TotalCell || c.mayLackBeside(of)
	})
}
