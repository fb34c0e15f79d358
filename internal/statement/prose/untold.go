package prose

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
)

// settle ends an announcement whose values no passage has told. They may be plain from what the lines describe.
func (b *builder) settle() {
	a := b.announced
	b.announced = nil
	if a == nil || a.isOfCases || isNumber(a.count) && len(a.remark.tokens) == 0 {
		return
	}
	if b.kindsOfLegend(a) {
		return
	}
	b.begin(a.source, b.expr(a.count))
	b.latest = b.untoldValues(a)
	b.hasFailed = b.hasFailed || b.latest == nil
	b.values = append(b.values, b.latest...)
	b.open.lines = []*line{{source: a.source, values: b.latest}}
	b.open, a.remark.subjects = b.open.outer, b.latest
}

func (b *builder) untoldValues(a *announcement) []*value {
	remark := a.remark.tokens
	symbols := slices.DeleteFunc(b.unknown(remark, &passage{}, nil, true), func(s formula.Symbol) bool {
		return len(s.Subscripts) != 1 || !isIndex(s.Subscripts[0], &passage{})
	})
	var values []*value
	switch {
	case len(symbols) > 0: // the positions of the houses (x_i, y_i)
		for i, symbol := range symbols {
			values = append(values, b.newValue(&group{}))
			values[i].name(symbol, &passage{}, false)
		}
	case holds(`<likewise>`, remark):
		for _, old := range b.latest {
			v := b.newValue(&group{})
			v.count, v.Kind, v.Length = old.count, old.Kind, old.Length
			values = append(values, v)
		}
	case holds(`<grid>`, remark):
		v, width := b.newValue(&group{}), b.width(a.count)
		if width == nil {
			return nil
		}
		if b.doubts.either(!holds(`matrix|table`, remark)) {
			v.Kind, v.Length = reading.Word, width
		} else {
			v.count = width
		}
		values = []*value{v}
	case holds(`edges|edge`, remark):
		values = []*value{b.newValue(&group{}), b.newValue(&group{})}
	case holds(`strings|words|names|patterns|<character>`, remark):
		values = []*value{b.newValue(&group{noun: stringNoun})}
	}
	return values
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
