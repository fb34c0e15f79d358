package prose

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
)

func (b *builder) setLength(v *value, size string) {
	if v.group.noun == stringNoun && size != "" {
		v.Length = b.length(v, size)
	}
}

// length returns a word's length. A name that the input lacks is only what the statement calls that length.
func (b *builder) length(v *value, tex string) syntax.Expr {
	if tex == "" || strings.Contains(tex, "|") && v.isNamed() && strings.Contains(tex, v.symbol.Base) {
		return nil // s_1 … s_{|s|}
	}
	if e := b.expr(tex); e != nil {
		return e
	}
	symbols := formula.List(tex)
	if len(symbols) != 1 {
		b.hasFailed = true
		return nil
	}
	b.lengths[symbols[0].Base] = v
	return syntax.Ident(symbols[0].Base)
}

// lengthsByMeaning gives a word the length that an earlier value is said to be: "n — the length of the string".
func (b *builder) lengthsByMeaning() {
	for _, c := range b.clauses {
		m := grammar.Prefix(`<isLength>`, c.tokens)
		if m == nil || len(c.subjects) == 0 || !c.subjects[0].canCount() {
			continue
		}
		length := c.subjects[0]
		later := slices.DeleteFunc(slices.Clone(b.values[slices.Index(b.values, length)+1:]), func(v *value) bool {
			return v.Kind != reading.Word || v.Length != nil || v.count != nil || v.block != length.block ||
				m.Has("name") && v.symbol.Base != m.Text("name")
		})
		if len(later) == 1 && b.doubts.either(true) {
			later[0].Length = length.use
		}
	}
}
