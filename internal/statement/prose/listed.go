package prose

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
)

// listedValues reads names with an ellipsis among them: "k, a_1, a_2, …, a_k".
func (b *builder) listedValues(g *group) []*value {
	var values []*value
	hasDots := slices.ContainsFunc(g.symbols, formula.Symbol.IsDots)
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
		isTwin := func(v *value) bool { return v.symbol.Base == rest[0].Base }
		if rest[0].IsDots() || hasDots && slices.ContainsFunc(values, isTwin) {
			b.hasFailed = true // a format can't have pairs on one line
			return nil
		}
		v.name(run[0], "", isList)
		if first, last := run[0].Subscripts, run[len(run)-1].Subscripts; isList && len(first) == 2 && len(last) == 2 &&
			isNumber(first[0]) && first[0] == last[0] {
			v.name(formula.Symbol{Base: run[0].Base, Subscripts: first[:1]}, "", false) // one row: c_{1,i}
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
		case first == 0 && strings.HasSuffix(last, "-1"):
			return strings.TrimSuffix(last, "-1"), 0
		case first == 0:
			return last + "+1", 0
		default:
			return last + "-" + strconv.Itoa(first-1), first
		}
	}
	return "", 1
}
