package prose

import (
	"slices"
	"strconv"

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

// unknown returns the symbols among some tokens that stand for no value yet. For a list, those with subscripts win.
func (b *builder) unknown(tokens []words.Token, index string, taken []formula.Symbol, isList bool) []formula.Symbol {
	var found []formula.Symbol
	for _, s := range mentioned(tokens) {
		isAlike := func(other formula.Symbol) bool {
			return other.Base == s.Base && (isList || other.String() == s.String() || len(s.Subscripts) == 0)
		}
		isKnown := b.find(s) != nil || b.lengths[s.Base] != nil || b.declared[s.Base] && len(taken) == 0 ||
			b.isProduct(s)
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

// isProduct reports whether a symbol is two known values side by side, as nm is.
func (b *builder) isProduct(s formula.Symbol) bool {
	isKnown := func(letter string) bool { return b.find(formula.Symbol{Base: letter}) != nil }
	return len(s.Base) == 2 && len(s.Subscripts) == 0 && isKnown(s.Base[:1]) && isKnown(s.Base[1:])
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
