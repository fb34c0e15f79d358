package facts

import (
	"cmp"
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/words"
)

var ordinals = map[string]string{"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"}

// kindsOf returns the lines under every "one of" of a layout.
func kindsOf(lines []syntax.Line) (kinds []*syntax.Row) {
	for _, line := range lines {
		switch line := line.(type) {
		case *syntax.Repeat:
			kinds = append(kinds, kindsOf(line.Body)...)
		case *syntax.OneOf:
			for _, kind := range line.Body {
				if row, isRow := kind.(*syntax.Row); isRow {
					kinds = append(kinds, row)
				}
			}
		}
	}
	return kinds
}

// isKind reports whether a token such as "second", 2 or `2 l r` names a line. `2 l l` and `2 1 r` say more.
func isKind(token words.Token, row *syntax.Row) bool {
	literal, isLiteral := row.Items[0].(*syntax.Literal)
	fields := strings.Fields(cmp.Or(ordinals[token.Text], token.Text))
	return isLiteral && len(fields) > 0 && fields[0] == literal.Text &&
		every(fields[1:], func(field string) bool { return pattern.Matches(`^\pL`, field) }) &&
		len(slices.Compact(slices.Sorted(slices.Values(fields[1:])))) == len(fields)-1
}

func rowsNamed(m *words.Match, rows []*syntax.Row) []*syntax.Row {
	return filter(rows, func(row *syntax.Row) bool {
		return slices.ContainsFunc(m.Get("kind"), func(token words.Token) bool { return isKind(token, row) })
	})
}

// readKind takes "in queries of the second type", after which symbols are those of that line of the layout.
func (c *clause) readKind(m *words.Match) bool {
	scope := filter(c.values, func(v *value) bool { return len(rowsNamed(m, v.rows)) > 0 })
	if len(scope) == 0 || c.isHedged {
		return false
	}
	c.scope, c.scopeKinds = scope, rowsNamed(m, c.kinds)
	return true
}

// readAllKinds takes "each query is in the format `1 x` or `2 x`", unless that leaves out a kind.
func (c *clause) readAllKinds(m *words.Match) bool {
	return len(c.kinds) > 0 && (!m.Has("kind") || len(rowsNamed(m, c.kinds)) == len(c.kinds))
}

// readOrBetweenKinds takes the lone "or" between the pictures of two kinds.
func (c *clause) readOrBetweenKinds(*words.Match) bool {
	return len(c.kinds) > 0 && c.sentence.Section == document.Input && starts(`or :? END`, c.written)
}

// checkKinds leaves a clause unread if it bounds a value in one kind of query otherwise than in another.
func (c *clause) checkKinds(chain syntax.Chain) {
	if len(c.scope) == 0 || len(chain.Groups) < 3 {
		return
	}
	ends := syntax.ExprString(call("", chain.Groups[0][0], chain.Groups[len(chain.Signs)][0]))
	for _, e := range slices.Concat(chain.Groups[1:len(chain.Signs)]...) {
		if v := c.bare(e); v != nil && len(v.rows) > 1 {
			if v.kindBound != "" && v.kindBound != ends {
				c.leaveUnread(c.sentence)
			}
			v.kindBound = ends
		}
	}
}

// noteKinds remembers in which kinds of query a chain bounds its values.
func (c *clause) noteKinds(chain syntax.Chain) {
	for _, e := range slices.Concat(chain.Groups...) {
		if v := c.bare(e); v != nil && len(v.rows) > 1 && len(c.scopeKinds) > 0 {
			v.boundKinds, v.kindSentence = append(v.boundKinds, c.scopeKinds...), c.sentence
		}
	}
}

// checkSharedValues leaves a bound unread if it is said of some kinds only, since the format applies it to all.
func (r *reader) checkSharedValues() {
	for _, v := range r.values {
		isBound := func(row *syntax.Row) bool { return slices.Contains(v.boundKinds, row) }
		if len(v.boundKinds) > 0 && !every(v.rows, isBound) {
			r.leaveUnread(v.kindSentence)
		}
	}
}
