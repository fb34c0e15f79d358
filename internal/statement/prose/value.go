package prose

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
)

// value is a name of the layout while that is being built. Its text is chosen last, when all the others are known.
type value struct {
	reading.Name
	symbol formula.Symbol // without a base if the statement has given none yet
	use    *syntax.Name   // shared by the counts that use it
	count  syntax.Expr    // of an array
	until  *syntax.Until
	block  *block
	group  *group

	isCount     bool // some repeat or array goes by it
	countsCases bool // it is said to be the number of test cases
}

func (v *value) isNamed() bool { return v.symbol.Base != "" }

func (v *value) canCount() bool { return v.count == nil && v.Kind <= reading.Integer }

// maxUnnamed is the most values without names that are single ones. More make an array.
const maxUnnamed = 6

// valuesOf returns a group's values, and adds them to those that later counts may use.
func (b *builder) valuesOf(s *sentence, p *passage, g *group) []*value {
	if slices.ContainsFunc(g.symbols, formula.Symbol.IsDots) {
		return b.listedValues(g)
	}
	if !g.isDefinite() && holds(`<likewise>`, s.tokens[g.start:g.end]) && b.canCopyLatest(p.count) &&
		(g.symbols == nil || len(g.symbols) == len(b.latest)) {
		values := b.copyLatest()
		for i, symbol := range g.symbols {
			values[i].name(symbol, p.index, false)
		}
		b.values = append(b.values, values...)
		return values
	}
	amount, _ := strconv.Atoi(g.count)
	isRun := g.isRun()
	isList := g.noun == listNoun && len(g.symbols) <= max(amount, 1) || g.count == "" && b.isBareList(p, g)
	if isRun || isList || amount < 1 {
		amount = 1
	}
	symbols := g.symbols
	if len(symbols) < amount {
		symbols = slices.Concat(symbols, b.missingNames(s, p, g, amount-len(symbols), isRun || isList))
	}
	if len(symbols) == 1 && amount > 1 {
		isRun, amount = true, 1
	}
	if isRun && len(symbols) > 1 {
		b.hasFailed = true // a format can't have pairs on one line
	}
	if !isRun && !isList && slices.ContainsFunc(g.symbols, b.isStray) {
		b.hasFailed = true
	}
	var values []*value
	for i := range max(len(symbols), amount) {
		v := b.newValue(g)
		if i < len(symbols) {
			v.name(symbols[i], p.index, isRun || isList)
		}
		switch {
		case isRun:
			b.makeRun(v, g.count)
		case isList:
			b.makeRun(v, g.size)
		case g.noun == characterNoun && (!g.isPlural || len(symbols) > 1):
			v.makeCharacter()
		}
		b.setLength(v, g.size)
		b.values, values = append(b.values, v), append(values, v)
	}
	return values
}

// isRun reports whether a group's count is that of one array or word, and not of single values.
func (g *group) isRun() bool {
	amount, err := strconv.Atoi(g.count)
	if err != nil {
		return g.count != ""
	}
	return g.symbols == nil && (amount > maxUnnamed || amount > 1 && g.noun == characterNoun)
}

// makeCharacter makes a value one character. A digit that stands alone is a number.
func (v *value) makeCharacter() {
	if v.group.isDigits {
		v.Kind = reading.Integer
	} else {
		v.Length = syntax.Int(1)
	}
}

// isBareList reports whether a group with no count is a list all the same: "the second line contains the numbers a_i".
func (b *builder) isBareList(p *passage, g *group) bool {
	if g.noun == characterNoun || g.noun == stringNoun || len(p.groups) > 1 {
		return false
	}
	if len(g.symbols) == 1 && b.isStray(g.symbols[0]) && g.symbols[0].Subscripts[0] != "ij" {
		return true
	}
	return p.isNewLine() && len(b.values) > 0 && g.isPlural && len(g.symbols) <= 1 &&
		b.doubts.either(g.symbols == nil || g.symbols[0].Subscripts != nil)
}

// isStray reports whether a symbol is an element, as x_i is, though nothing around it repeats.
func (b *builder) isStray(s formula.Symbol) bool {
	return b.open == b.root && b.ending == nil && len(s.Subscripts) == 1 && isIndex(s.Subscripts[0], "")
}

func (b *builder) newValue(g *group) *value {
	v := &value{use: &syntax.Name{}, block: b.open, group: g}
	switch {
	case g.noun == characterNoun || g.noun == stringNoun:
		v.Kind = reading.Word
	case g.isReal:
		v.Kind = reading.Real
	case g.noun == integerNoun:
		v.Kind = reading.Integer
	}
	return v
}

// name gives a value its symbol, without the subscripts that run over a list or over the lines.
func (v *value) name(s formula.Symbol, index string, isList bool) {
	whole := s
	s.Subscripts = slices.DeleteFunc(slices.Clone(s.Subscripts), func(subscript string) bool {
		return isList || isIndex(subscript, index)
	})
	v.symbol, v.Symbols = s, []string{whole.String()}
	if len(s.Subscripts) == 0 {
		v.Symbols[0] = s.Base
	}
}

func isIndex(letter, index string) bool {
	return letter == "i" || letter == "j" || letter == "ij" || letter == index
}

// makeRun makes a value an array, or a word if it is characters without spaces.
func (b *builder) makeRun(v *value, count string) {
	g := v.group
	if g.isJoined && g.noun != stringNoun || g.noun == characterNoun && b.doubts.alike("joined", !g.isSpaced) {
		v.Kind, v.Length = reading.Word, b.length(v, count)
		return
	}
	if g.noun == characterNoun {
		v.makeCharacter()
	}
	if count != "" {
		v.count = b.expr(count)
	} else if !g.isClosed {
		v.count = b.impliedCount()
	}
	if v.count == nil {
		b.runToEnding(v, count)
	}
}
