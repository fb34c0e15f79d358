package prose

import (
	"slices"
	"strconv"
	"unicode"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// find returns the latest value that a symbol stands for, or nil.
func (b *builder) find(s formula.Symbol) *value {
	for _, written := range []string{s.String(), s.Base} {
		for _, v := range slices.Backward(b.values) {
			if slices.Contains(v.Symbols, written) {
				return v
			}
		}
	}
	return nil
}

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

// unknown returns the symbols among some tokens that stand for no value yet. For a list, those with subscripts win.
func (b *builder) unknown(tokens []words.Token, index string, taken []formula.Symbol, isList bool) []formula.Symbol {
	var found []formula.Symbol
	for _, s := range mentioned(tokens) {
		isAlike := func(other formula.Symbol) bool {
			return other.Base == s.Base && (isList || other.String() == s.String() || len(s.Subscripts) == 0)
		}
		isKnown := b.find(s) != nil || b.lengths[s.Base] != nil || b.declared[s.Base] && len(taken) == 0
		isName := !s.IsDots() && !isIndex(s.Base, index)
		if isName && !isKnown && !slices.ContainsFunc(slices.Concat(taken, found), isAlike) {
			found = append(found, s)
		}
	}
	isBare := func(s formula.Symbol) bool { return len(s.Subscripts) == 0 }
	if subscripted := slices.DeleteFunc(slices.Clone(found), isBare); isList && len(subscripted) > 0 {
		return subscripted
	}
	return found
}

// missingNames finds names that a group has only in its bounds or its description, if it is plain which they are.
func (b *builder) missingNames(s *sentence, p *passage, g *group, missing int, isList bool) []formula.Symbol {
	if told := p.symbolsAfter(g); len(told) == missing && g.count != "" && !isList {
		return told
	}
	found := b.unknown(s.tokens[g.start:p.end], p.index, g.symbols, isList)
	found = slices.DeleteFunc(found, func(s formula.Symbol) bool { return s.Base == g.size || s.Base == g.count })
	isElement := g.symbols == nil && len(found) == 1 && found[0].Subscripts != nil
	if len(found) == missing || isElement || g.count == "" && g.isPlural && !isList {
		return found
	}
	return nil
}

// nameLate names the latest line's values from a sentence after theirs: "Each number h_i is a height".
func (b *builder) nameLate(tokens []words.Token) {
	unnamed := slices.DeleteFunc(slices.Clone(b.latest), (*value).isNamed)
	if len(unnamed) == 0 {
		return
	}
	isList := unnamed[0].count != nil
	found := b.unknown(tokens, "", nil, isList)
	if len(found) == 1 && len(unnamed) > 1 && found[0].Subscripts != nil {
		for _, v := range unnamed {
			v.Symbols = []string{found[0].Base} // "the j-th number is t_j"
		}
	}
	if len(found) != len(unnamed) || isList && len(found[0].Subscripts) == 0 {
		return
	}
	for i, v := range unnamed {
		v.name(found[i], "", isList)
	}
}

// chooseTexts gives each value a name of its own in the format. Those that the statement named choose first.
func (b *builder) chooseTexts() {
	isTaken := map[string]bool{}
	for base := range b.lengths {
		isTaken[base] = true
	}
	choose := func(v *value, wanted ...string) {
		for i := 2; v.Text == ""; i++ {
			if free := slices.IndexFunc(wanted, func(text string) bool { return !isTaken[text] }); free >= 0 {
				v.Text = wanted[free]
			}
			wanted = append(wanted, wanted[0]+strconv.Itoa(i))
		}
		isTaken[v.Text], v.use.Text = true, v.Text
	}
	for _, v := range b.values {
		if !v.isNamed() {
			continue
		}
		choose(v, v.symbol.Name())
		if len(v.symbol.Subscripts) > 0 && b.find(formula.Symbol{Base: v.symbol.Base}) == nil {
			defer func() { v.Symbols = append(v.Symbols, v.symbol.Base) }() // x_i means both x_1 and x_2
		}
	}
	for _, v := range b.values {
		switch {
		case v.isNamed():
		case v.countsCases:
			choose(v, "t", "tests")
		case v.isCount:
			choose(v, "n", "m", "k")
		case v.Kind == reading.Word:
			choose(v, "s")
		default:
			choose(v, "a", "b", "c", "d", "e", "f")
		}
	}
}
