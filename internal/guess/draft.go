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
	names      names
	samples    [][]byte
	properties []syntax.Line

	hasLooseSpaces bool // a text may have them doubled, or at its ends
}

func (d draft) with(properties []syntax.Line) draft {
	d.properties = slices.Concat(d.properties, properties)
	return d
}

func (d draft) tree(lang wording.Lang) *syntax.File {
	return Marked(d.block(d.layout), slices.Concat(d.bounds(), d.patterns(), d.properties), lang)
}

// Marked joins a layout and its constraints, with the comments that call both a guess.
func Marked(layout, constraints []syntax.Line, lang wording.Lang) *syntax.File {
	mark := lang.Pick(sheet.GuessMark)
	heading := mark + lang.Say("the layout.")
	warning := mark +
		lang.Say("all the lines below.\n# Put the statement's in their place,\n# and then delete these comments.")
	return &syntax.File{Lines: slices.Concat(comments(heading), layout, comments("\n"+warning), constraints)}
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
			repeat := &syntax.Repeat{Count: d.names.count(s.repeats), Until: untilOf(s.repeats), Body: d.block(s.body)}
			lines = append(lines, repeat)
		case s.isChoice:
			oneOf := &syntax.OneOf{}
			for _, q := range d.queries[s] {
				oneOf.Body = append(oneOf.Body, d.row(q.fields, q.head.literal()))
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
		value := &syntax.Value{Name: d.names[f], Count: d.names.count(f.length), Until: untilOf(f.length)}
		row.Items = append(row.Items, value)
	}
	return row
}
