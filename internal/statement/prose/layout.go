package prose

import (
	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
)

// block is the whole input, or the lines of a repeat.
type block struct {
	outer  *block
	lines  []*line
	count  syntax.Expr
	stated string // the count, in TeX
	until  *syntax.Until
	unit   string // what each round is called, if not a test case
	isTest bool
}

// line is a row of values, a repeat, or kinds of row.
type line struct {
	source  document.Sentence
	literal *syntax.Literal // before the values
	values  []*value
	repeat  *block
	kinds   []*line
}

// begin opens a repeat.
func (b *builder) begin(source document.Sentence, count syntax.Expr) {
	if count == nil {
		b.hasFailed, count = true, syntax.Int(0)
	}
	inner := &block{outer: b.open, count: count}
	b.open.lines = append(b.open.lines, &line{source: source, repeat: inner})
	b.open = inner
}

func layout(lines []*line, sources map[syntax.Line]document.Sentence) []syntax.Line {
	var all []syntax.Line
	for _, l := range lines {
		var made syntax.Line
		switch {
		case l.repeat != nil:
			made = &syntax.Repeat{Count: l.repeat.count, Until: l.repeat.until, Body: layout(l.repeat.lines, sources)}
		case l.kinds != nil:
			made = &syntax.OneOf{Body: layout(l.kinds, sources)}
		default:
			row := &syntax.Row{}
			if l.literal != nil {
				row.Items = append(row.Items, l.literal)
			}
			for _, v := range l.values {
				row.Items = append(row.Items, &syntax.Value{Name: v.Text, Count: v.count, Until: v.until})
			}
			made = row
		}
		all, sources[made] = append(all, made), l.source
	}
	return all
}
