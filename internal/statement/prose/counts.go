package prose

import (
	"slices"
	"strings"
	"unicode"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
)

// findCount returns the value that a symbol of a count stands for, or nil. It forgives a slip of case, and lets the
// count name the only number that has no name.
func (b *builder) findCount(s formula.Symbol) *value {
	if v := b.find(s); v != nil || len([]rune(s.Base)) > 1 || b.lengths[s.Base] != nil || s.Base == b.index {
		return v
	}
	if v := b.find(formula.Symbol{Base: string(unicode.SimpleFold([]rune(s.Base)[0]))}); v != nil {
		return v
	}
	unnamed := slices.DeleteFunc(slices.Clone(b.values), func(v *value) bool { return v.isNamed() || !v.canCount() })
	if len(unnamed) != 1 || b.declared[s.Base] {
		return nil
	}
	unnamed[0].name(s, "", false)
	return unnamed[0]
}

// expr reads a count, or returns nil.
func (b *builder) expr(tex string) syntax.Expr {
	return formula.Resolve(formula.Expr(tex), func(s formula.Symbol) syntax.Expr {
		if v := b.findCount(s); v != nil && v.canCount() {
			v.isCount = true
			return v.use
		}
		if word := b.lengths[s.Base]; word != nil {
			return &syntax.Call{Function: "len", Args: []syntax.Expr{word.use}}
		}
		if s.String() == b.index {
			return syntax.Ident("index")
		}
		return nil
	})
}

// uses returns the values in a count.
func (b *builder) uses(tex string) []*value {
	var values []*value
	formula.Resolve(formula.Expr(tex), func(s formula.Symbol) syntax.Expr {
		v := b.findCount(s)
		if v == nil {
			return nil
		}
		values = append(values, v)
		return v.use
	})
	return values
}

// isSame reports whether two counts are written alike.
func (b *builder) isSame(one, other string) bool {
	plain := func(tex string) string {
		e := formula.Resolve(formula.Expr(tex), func(s formula.Symbol) syntax.Expr {
			if len([]rune(s.Base)) > 1 && b.find(s) == nil {
				return nil
			}
			return syntax.Ident(s.String())
		})
		if e == nil {
			return tex
		}
		return syntax.ExprString(e)
	}
	return one == other || plain(one) == plain(other)
}

// counter returns the value that counts something whose count isn't stated, or nil if that isn't plain: the only
// number of the latest line that has one, or else the one with a usual name.
func (b *builder) counter(usual ...string) *value {
	for _, l := range slices.Backward(b.open.lines) {
		numbers := slices.DeleteFunc(slices.Clone(l.values), func(v *value) bool { return !v.canCount() })
		if len(numbers) == 1 {
			return numbers[0]
		}
		for _, v := range numbers {
			if slices.Contains(usual, v.symbol.Base) {
				return v
			}
		}
		if len(numbers) > 1 {
			return nil
		}
	}
	return nil
}

// impliedCount returns the count of a list that states none, or nil.
func (b *builder) impliedCount() syntax.Expr {
	v := b.counter("n", "N")
	if v == nil {
		return nil
	}
	// After "n and m", a second list is likelier to go with the one that has counted nothing.
	if other := b.counter("m", "M"); other != nil && other != v && b.doubts.either(v.isCount && !other.isCount) {
		v = other
	}
	v.isCount = true
	return v.use
}

// width returns that of a grid whose height is known: the value next to the height, or the height if it is alone.
func (b *builder) width(height string) syntax.Expr {
	used := b.uses(height)
	if len(used) != 1 {
		return nil
	}
	together := slices.DeleteFunc(slices.Clone(b.values), func(v *value) bool {
		return v.group != used[0].group || !v.canCount()
	})
	switch {
	case len(together) == 1:
		return used[0].use
	case len(together) == 2 && together[1] == used[0]:
		return together[0].use
	case len(together) > 1 && together[0] == used[0] && slices.Contains([]string{"m", "w", "c"},
		strings.ToLower(together[1].symbol.Base)):
		return together[1].use
	}
	return nil
}
