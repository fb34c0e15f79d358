package prose

import (
	"slices"
	"strconv"
	"strings"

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

	isCount, countsCases bool
}

func (v *value) isNamed() bool { return v.symbol.Base != "" }

func (v *value) canCount() bool { return v.count == nil && v.Kind <= reading.Integer }

// maxUnnamed is the most values without names that are single ones. More make an array.
const maxUnnamed = 6

// valuesOf returns a group's values, and adds them to those that later counts may use.
func (b *builder) valuesOf(s *sentence, p *passage, g *group) []*value {
	symbols := g.symbols
	amount, err := strconv.Atoi(g.count)
	isFixed := err == nil
	if slices.ContainsFunc(symbols, formula.Symbol.IsDots) {
		return b.listedValues(g)
	}
	isRun := g.count != "" && (!isFixed || amount > 1 && len(symbols) == 1 && len(symbols[0].Subscripts) > 0 ||
		len(symbols) == 0 && (amount > maxUnnamed || amount > 1 && g.noun == characterNoun))
	isList := g.noun == listNoun && len(symbols) <= max(amount, 1) || g.count == "" && b.isBareList(p, g)
	if isRun || isList {
		amount = 1
	}
	if len(symbols) < max(amount, 1) {
		found := b.unknown(s.tokens[g.start:p.end], p, symbols, isRun || isList)
		found = slices.DeleteFunc(found, func(s formula.Symbol) bool { return s.Base == g.size || s.Base == g.count })
		if told := p.symbolsAfter(g); len(symbols)+len(told) == amount {
			found = told
		}
		if g.count == "" && g.isPlural && !isList || len(symbols)+len(found) == max(amount, 1) ||
			symbols == nil && len(found) == 1 && found[0].Subscripts != nil {
			symbols = slices.Concat(symbols, found)
		}
	}
	if len(symbols) == 1 && amount > 1 {
		isRun, amount = true, 1
	}
	if isRun && len(symbols) > 1 {
		b.hasFailed = true // pairs on one line
	}
	var values []*value
	for i := range max(len(symbols), amount, 1) {
		v := b.newValue(g)
		if i < len(symbols) {
			v.name(symbols[i], p, isRun || isList)
		}
		switch {
		case isList && !isRun:
			b.makeRun(v, g.size)
		case isRun:
			b.makeRun(v, g.count)
		case len(b.latest) == 1 && g.noun == otherNoun && holds(`<likewise>`, s.tokens[g.start:g.end]):
			v.count, v.Kind, v.Length = b.latest[0].count, b.latest[0].Kind, b.latest[0].Length
		case g.noun == characterNoun && g.isDigits && (!g.isPlural || len(symbols) > 1):
			v.Kind = reading.Integer
		case g.noun == characterNoun && (!g.isPlural || len(symbols) > 1):
			v.Length = syntax.Int(1)
		}
		b.setLength(v, g.size)
		b.values, values = append(b.values, v), append(values, v)
	}
	return values
}

// isBareList reports whether a group with no count is a list all the same: "the second line contains the numbers a_i".
func (b *builder) isBareList(p *passage, g *group) bool {
	if g.noun == characterNoun || g.noun == stringNoun || !p.isNewLine() || len(b.values) == 0 || len(p.groups) > 1 {
		return false
	}
	return g.isPlural && len(g.symbols) <= 1 && b.doubts.either(g.symbols == nil || g.symbols[0].Subscripts != nil)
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
func (v *value) name(s formula.Symbol, p *passage, isList bool) {
	whole := s
	s.Subscripts = slices.DeleteFunc(slices.Clone(s.Subscripts), func(subscript string) bool {
		return isList || isIndex(subscript, p)
	})
	v.symbol, v.Symbols = s, []string{whole.String()}
	if len(s.Subscripts) == 0 {
		v.Symbols[0] = s.Base
	}
}

func isIndex(letter string, p *passage) bool {
	return letter == "i" || letter == "j" || letter == "ij" || letter == p.index
}

// listedValues reads names with an ellipsis among them: "k, a_1, a_2, …, a_k".
func (b *builder) listedValues(g *group) []*value {
	var values []*value
	for rest := g.symbols; len(rest) > 0; {
		size := slices.IndexFunc(rest, func(s formula.Symbol) bool { return s.Base != rest[0].Base && !s.IsDots() })
		if size < 0 {
			size = len(rest)
		}
		run, v := rest[:size], b.newValue(g)
		isList := slices.ContainsFunc(run, formula.Symbol.IsDots)
		if !isList {
			run = run[:1]
		}
		if rest[0].IsDots() || slices.ContainsFunc(values, func(v *value) bool { return v.symbol.Base == rest[0].Base }) {
			b.hasFailed = true // pairs on one line
			return nil
		}
		v.name(run[0], &passage{}, isList)
		if first, last := run[0].Subscripts, run[len(run)-1].Subscripts; isList && len(first) == 2 && len(last) == 2 &&
			isNumber(first[0]) && first[0] == last[0] {
			v.name(formula.Symbol{Base: run[0].Base, Subscripts: first[:1]}, &passage{}, false) // one row: c_{1,i}
		}
		if isList {
			b.makeListed(v, run, len(run) == len(g.symbols))
		}
		b.values, values, rest = append(b.values, v), append(values, v), rest[len(run):]
	}
	return values
}

// makeListed makes a list or a word of "a_1, a_2, …, a_n". If it is the whole group, the group's count comes first.
func (b *builder) makeListed(v *value, run []formula.Symbol, isWhole bool) {
	g := v.group
	count, first := span(run[0], run[len(run)-1])
	if first != 1 {
		v.First = &first
	}
	isString := g.noun == stringNoun && !g.isPlural && (g.count == "" || g.count == "1")
	stated := g.count
	if isString || g.noun == listNoun {
		stated = g.size
	}
	if isWhole && stated != "" && stated != "1" && (count == "" || b.isSame(count, stated) || b.doubts.either(true)) {
		count = stated
	}
	if isString || g.noun == otherNoun && run[1].IsJoined && b.doubts.either(true) {
		v.Kind = reading.Word
		v.Length = b.length(v, count)
		return
	}
	b.makeRun(v, count)
	b.setLength(v, g.size)
}

// span returns the count, in TeX, of the elements from one to another, and the first one's subscript.
func span(from, to formula.Symbol) (count string, first int) {
	if len(from.Subscripts) == 1 && len(to.Subscripts) == 1 && len(from.Subscripts[0]) == 2 {
		from, to = from.Apart(), to.Apart()
	}
	if len(from.Subscripts) == 0 || len(from.Subscripts) != len(to.Subscripts) {
		return "", 1
	}
	for i, subscript := range slices.Backward(from.Subscripts) {
		first, err := strconv.Atoi(subscript)
		last := to.Subscripts[i]
		switch {
		case err != nil || subscript == last:
		case first == 1:
			return last, 1
		case first == 0 && len(last) > 2 && last[len(last)-2:] == "-1":
			return last[:len(last)-2], 0
		case first == 0:
			return last + "+1", 0
		default:
			return last + "-" + strconv.Itoa(first-1), first
		}
	}
	return "", 1
}

// makeRun makes a value an array, or a word if it is characters without spaces.
func (b *builder) makeRun(v *value, count string) {
	g := v.group
	if g.isJoined && g.noun != stringNoun || g.noun == characterNoun && b.doubts.alike("joined", !g.isSpaced) {
		v.Kind, v.Length = reading.Word, b.length(v, count)
		return
	}
	if g.noun == characterNoun && g.isDigits {
		v.Kind = reading.Integer
	} else if g.noun == characterNoun {
		v.Length = syntax.Int(1)
	}
	if count == "" {
		v.count = b.impliedCount()
	} else {
		v.count = b.expr(count)
	}
	if v.count == nil {
		b.runToEnding(v, count)
	}
}

func (b *builder) setLength(v *value, size string) {
	if v.group.noun == stringNoun && size != "" {
		v.Length = b.length(v, size)
	}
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
