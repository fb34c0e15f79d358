package read

import (
	"slices"

	"upsolve/internal/format/model"
)

// CaseList returns the repeat that is all of an input but its count, or nil. Its rows may be separate cases, though
// a format can't tell that for sure. They aren't if they are of several kinds, as queries are, or tied by a rule.
func CaseList(f *model.Format) *model.List {
	top := f.Top()
	if len(top.Lists) != 1 || len(top.Columns) != 1 {
		return nil
	}
	l := top.Lists[0]
	hasKinds := slices.ContainsFunc(l.Columns, func(c *model.Cell) bool { return c.Kind == model.ChoiceCell })
	if l.IsArray || l.Count.Cell != top.Columns[0] || hasKinds || len(l.Earlier)+len(l.Properties) > 0 {
		return nil
	}
	return l
}

// Cases is the number of rows of the CaseList, which the format must have.
func (in *Input) Cases() int { return in.Root.lists[0].Rows }

// WithCases returns the input that has only the cases from one up to another, or nil if that isn't valid.
func (in *Input) WithCases(from, to int) *Input {
	all, root := in.Root.lists[0], *in.Root
	some := &Table{
		List: all.List, Size: int64(to - from), Rows: to - from,
		Numbers: rowsOf(all.Numbers, all.Rows, from, to), Marks: rowsOf(all.Marks, all.Rows, from, to),
		Words: rowsOf(all.Words, all.Rows, from, to), lists: rowsOf(all.lists, all.Rows, from, to),
	}
	root.Numbers, root.lists = []int64{some.Size}, []*Table{some}
	valid, _ := Read(in.Format, newInput(in.Format, &root).Text)
	return valid
}

func rowsOf[T any](values []T, rows, from, to int) []T {
	width := len(values) / rows
	return values[from*width : to*width]
}
