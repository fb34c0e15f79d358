package facts

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// The things that can be said of a graph. The format's "simple" is noLoops and noRepeats together.
const (
	tree      = "tree"
	forest    = "forest"
	connected = "connected"
	acyclic   = "acyclic"
	noLoops   = "noLoops"
	noRepeats = "noRepeats"
	special   = "special" // such as a cactus, which the format can't say

	maybeForest = "maybeForest" // the story's forest may be one of real trees
)

// graph has what is said of the input's edges. They are found only when all bounds are known.
type graph struct {
	claims         []claim
	isDirected     bool
	soundsLikeTree bool
	isKnown        bool // the legend has spoken of it, so a later adjective is of some other graph
}

// overhear notes the words that tell of the graph wherever they stand.
func (g *graph) overhear(tokens []words.Token) {
	g.isDirected = g.isDirected || has(`<directed>`, tokens)
	g.soundsLikeTree = g.soundsLikeTree || has(`<treeWord>`, tokens)
}

type claim struct {
	kind      string
	sentence  document.Sentence
	isPromise bool // else it is a word of the story, and counts only if the input has edges
}

func (c *clause) claimGraph(kinds ...string) bool {
	for _, kind := range kinds {
		if !c.isHedged {
			c.graph.claims = append(c.graph.claims, claim{kind, c.sentence, c.isStrict})
		}
	}
	return !c.isHedged
}

// claims is for a phrase that can only be about the graph.
func claims(kind string) func(*clause, *words.Match) bool {
	return func(c *clause, _ *words.Match) bool { return c.claimGraph(kind) }
}

// isGraph is for a word that may be about something else, as "simple" in "a simple polygon" is.
func isGraph(kinds ...string) func(*clause, *words.Match) bool {
	return func(c *clause, _ *words.Match) bool { return !c.isLost && c.claimGraph(kinds...) }
}

// readGraphName takes the G of "G is connected".
func (c *clause) readGraphName(m *words.Match) bool {
	return m.Text("name") == "G" && len(c.mentioned(m.Get("name"))) == 0 && c.isStrict && !c.isLost
}

// readDenial takes "contains no self-loops or multiple edges".
func (c *clause) readDenial(m *words.Match) bool {
	var kinds []string
	for _, kind := range []string{noLoops, noRepeats, acyclic} {
		if m.Has(kind) {
			kinds = append(kinds, kind)
		}
	}
	return c.claimGraph(kinds...)
}

// edgeList is two values of one row, or two arrays, that are vertices.
type edgeList struct {
	from, to *value
	vertices syntax.Expr // how many
}

func (e edgeList) fitsTree() bool { return same(syntax.Plus(e.from.count, 1), e.vertices) }

func (r *reader) edgeLists() []edgeList {
	var lists []edgeList
	for i := 1; i < len(r.values); i++ {
		from, to := r.values[i-1], r.values[i]
		isPair := from.isArray == to.isArray && from.repeat == to.repeat && same(from.count, to.count) &&
			r.levels(from) == 1 && len(from.rows) == 1 && !isQuery(from)
		if !isPair || len(lists) > 0 && lists[len(lists)-1].from.repeat == from.repeat && !from.isArray {
			continue
		}
		if vertices := r.vertexCount(from, to); vertices != nil {
			lists = append(lists, edgeList{from, to, vertices})
		}
	}
	return lists
}

func isQuery(v *value) bool {
	_, isLiteral := v.rows[0].Items[0].(*syntax.Literal)
	return isLiteral
}

// vertexCount returns n if two values are both at most n, or both less than it and may be 0.
func (r *reader) vertexCount(from, to *value) syntax.Expr {
	low, fromHigh := r.limits(from)
	_, high := r.limits(to)
	isBelow := slices.ContainsFunc(formula.Symbols(fromHigh), func(s formula.Symbol) bool { return s.Base == to.Text })
	if high == nil || formula.IsConstant(high) || !same(high, fromHigh) && !isBelow {
		return nil
	}
	switch {
	case evaluate(low) == 0 && from.isArray: // 0 means "none", as with the children of a vertex
		return nil
	case evaluate(low) == 0:
		return syntax.Plus(high, 1)
	}
	return high
}

func (r *reader) writeGraph() {
	lists := r.edgeLists()
	trees := filter(lists, edgeList.fitsTree)
	// Statements have many ways to say that n-1 edges are a tree, so any word of one will do.
	for _, e := range trees {
		source := e.from.introduction.Sentence
		if len(r.graph.claims) > 0 {
			source = r.graph.claims[0].sentence
		}
		r.addProperty(source, tree, e.from, e.to)
		if !r.graph.soundsLikeTree {
			r.leaveUnread(source)
		}
	}
	for _, c := range r.graph.claims {
		switch {
		case c.kind == special:
			if len(lists) > 0 {
				r.leaveUnread(c.sentence)
			}
		case len(trees) > 0:
		case c.kind == maybeForest:
			isPromised := func(c claim) bool { return c.kind == forest || c.kind == acyclic }
			if len(lists) > 0 && !slices.ContainsFunc(r.graph.claims, isPromised) {
				r.leaveUnread(c.sentence)
			}
		case (c.kind == tree || c.kind == connected || c.kind == acyclic) && r.hasParents():
		case len(lists) > 0 && r.writeClaim(c, lists[0]):
			// Another list of pairs is most often of queries, but with a count such as m2 it is a second graph.
			if len(lists) > 1 && lists[1].from.countName()[0] == lists[0].from.countName()[0] {
				r.leaveUnread(c.sentence)
			}
		case c.isPromise || c.kind == tree && r.hasListOfParents():
			r.leaveUnread(c.sentence)
		}
	}
}

func (v *value) countName() string { return syntax.ExprString(v.count) }

func (r *reader) writeClaim(c claim, e edgeList) bool {
	switch isDirected := r.graph.isDirected; {
	case c.kind == noLoops:
		if !r.compares(e, "<") {
			r.add(c.sentence, syntax.Compare(e.from.ident(), "!=", e.to.ident()))
		}
	case c.kind == noRepeats && (isDirected || r.compares(e, "<=") && !r.forbidsLoops(e)):
		r.addProperty(c.sentence, "distinct", e.from, e.to)
	case c.kind == noRepeats:
		r.addProperty(c.sentence, "simple", e.from, e.to)
		if !r.forbidsLoops(e) { // "simple" does
			r.leaveUnread(c.sentence)
		}
	case c.kind == acyclic && isDirected:
		r.addProperty(c.sentence, acyclic, e.from, e.to)
	case c.kind == acyclic || c.kind == forest:
		r.addProperty(c.sentence, forest, e.from, e.to)
	case c.kind == connected && !isDirected:
		r.addProperty(c.sentence, connected, e.from, e.to)
	default:
		return false
	}
	return true
}

// compares reports whether a bound has that sign between the ends of an edge.
func (r *reader) compares(e edgeList, sign string) bool {
	return slices.ContainsFunc(comparisonsOf(r.Facts...), func(p comparison) bool {
		return p.sign == sign && r.bare(p.left) == e.from && r.bare(p.right) == e.to
	})
}

func (r *reader) forbidsLoops(e edgeList) bool {
	return r.compares(e, "<") || r.compares(e, "!=") ||
		slices.ContainsFunc(r.graph.claims, func(c claim) bool { return c.kind == noLoops })
}

// hasParents reports whether a list is bounded by its own index, and so is a tree by its bounds.
func (r *reader) hasParents() bool {
	return slices.ContainsFunc(r.values, func(v *value) bool {
		_, high := r.limits(v)
		return strings.Contains(syntax.ExprString(high), "index(")
	})
}

// hasListOfParents reports whether a list has a vertex for each vertex, or for each but the root.
func (r *reader) hasListOfParents() bool {
	return slices.ContainsFunc(r.values, func(v *value) bool {
		_, high := r.limits(v)
		return r.isList(v) && high != nil && (same(high, v.count) || same(high, syntax.Plus(v.count, 1))) &&
			!r.hasProperty(v, "permutation")
	})
}
