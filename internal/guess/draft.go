package guess

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// draft is a format that is being written.
type draft struct {
	*reading
	names       names
	lang        wording.Lang
	constraints []syntax.Line
}

func newDraft(r *reading, lang wording.Lang) draft {
	d := draft{reading: r, names: r.chooseNames(), lang: lang}
	d.constraints = d.bounds()
	for _, f := range r.fields() {
		if !r.isInteger(f) {
			d.constraints = append(d.constraints, &syntax.Words{Names: d.names.all(f), Pattern: d.pattern(f)})
		}
	}
	return d
}

func (d draft) with(constraint syntax.Line) draft {
	d.constraints = append(slices.Clip(d.constraints), constraint)
	return d
}

func (d draft) tree() *syntax.File {
	mark := d.lang.Pick(sheet.GuessMark)
	heading := mark + d.lang.Say("the layout.")
	warning := mark +
		d.lang.Say("all the lines below.\n# Put the statement's in their place,\n# and then delete these comments.")
	lines := slices.Concat(comments(heading), d.block(d.layout), comments("\n"+warning), d.constraints)
	return &syntax.File{Lines: lines}
}

func comments(text string) (lines []syntax.Line) {
	for remark := range strings.SplitSeq(text, "\n") {
		lines = append(lines, &syntax.Comment{Remark: remark})
	}
	return lines
}

func (d draft) block(steps []*step) (lines []syntax.Line) {
	for _, s := range steps {
		switch {
		case s.repeats != nil:
			lines = append(lines, &syntax.Repeat{Count: d.names.count(s.repeats), Body: d.block(s.body)})
		case s.isChoice:
			oneOf := &syntax.OneOf{}
			for _, q := range d.queries[s] {
				head := &syntax.Literal{Text: q.head.text, IsQuoted: !q.head.isInteger}
				oneOf.Body = append(oneOf.Body, d.row(q.fields, head))
			}
			lines = append(lines, oneOf)
		default:
			lines = append(lines, d.row(s.fields))
		}
	}
	return lines
}

func (d draft) row(fields []*field, start ...syntax.Item) *syntax.Row {
	row := &syntax.Row{Items: start}
	for _, f := range fields {
		row.Items = append(row.Items, &syntax.Value{Name: d.names[f], Count: d.names.count(f.length)})
	}
	return row
}
