package skeleton

import (
	"slices"

	"upsolve/internal/format/model"
	"upsolve/internal/pattern"
)

// casesOf returns the repeat that holds an input's test cases, or nil. A format doesn't say whether rows are cases
// or, say, points, so this goes by habit. Either way the skeleton reads the input rightly.
func casesOf(f *model.Format) *model.Line {
	lines := slices.DeleteFunc(slices.Clone(f.Layout), hasNoValue)
	if len(lines) == 0 {
		return nil
	}
	last := lines[len(lines)-1]
	rows := last.Repeat
	isAlone := len(lines) == 1 && last.Until != nil ||
		len(lines) == 2 && last.Until == nil && len(lines[0].Items) == 1 && !lines[0].Items[0].Cell.List.IsArray
	if rows == nil || !isAlone || rows.Count.Op != model.OpCell || len(rows.Properties) > 0 {
		return nil
	}
	hasLines := len(slices.DeleteFunc(slices.Clone(last.Block), hasNoValue)) > 1
	if pattern.Matches(`(?i)^(t|tt|tc|n?_?(test|case).*)$`, rows.CountText) ||
		hasLines && !pattern.Matches(`(?i)^[nm]$`, rows.CountText) {
		return last
	}
	return nil
}

func hasNoValue(l *model.Line) bool {
	return l.Block == nil && !slices.ContainsFunc(l.Items, func(it model.Item) bool { return it.Cell != nil })
}

// needsLineEnds reports whether an empty line may be a value, so that the reader must keep count of the lines.
func needsLineEnds(f *model.Format, lines []*model.Line) bool {
	return slices.ContainsFunc(lines, func(l *model.Line) bool {
		if l.Until != nil && l.Repeat.MayBeBlank || needsLineEnds(f, l.Block) {
			return true
		}
		for i, it := range l.Items {
			if it.Cell != nil && endsWithLine(f, it) {
				return i > 0 || mayBeEmpty(f, it)
			}
			if it.Cell == nil || !it.Cell.List.IsArray {
				break // what follows isn't at the line's start
			}
		}
		return false
	})
}

// endsWithLine reports whether only the end of its line tells where a value ends, or that it is empty.
func endsWithLine(f *model.Format, it model.Item) bool {
	if it.Cell.List.IsArray {
		return it.Until != nil && len(it.Until.Mark) == 0
	}
	return it.Cell.HasSpaces() || mayBeEmpty(f, it)
}

func mayBeEmpty(f *model.Format, it model.Item) bool {
	if it.Until != nil {
		return f.Domains[it.Until.Count.ID].Low.Sign() <= 0
	}
	return it.Cell.IsWord() && !it.Cell.IsNeverEmpty && f.Domains[it.Cell.ID].Low.Sign() <= 0
}

// valuesIn returns those of some lines and of their blocks, each once.
func valuesIn(lines []*model.Line) (cells []*model.Cell) {
	add := func(more ...*model.Cell) {
		for _, c := range more {
			if c != nil && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	for _, l := range lines {
		add(l.Choice)
		if l.Until != nil {
			add(l.Until.Count)
		}
		for _, it := range l.Items {
			add(it.Cell)
			if it.Until != nil {
				add(it.Until.Count)
			}
		}
		add(valuesIn(l.Block)...)
	}
	return cells
}
