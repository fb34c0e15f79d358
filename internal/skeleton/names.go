package skeleton

import (
	"strconv"
	"strings"

	"upsolve/internal/format/model"
	"upsolve/internal/pattern"
)

// names gives each value a variable: its name in the format, with "_" after it if the language has taken that.
type names struct {
	of      map[*model.Cell]string
	indexes map[int]string // by the depth of the list
	isTaken map[string]bool
}

func newNames(f *model.Format, d *dialect) names {
	n := names{of: map[*model.Cell]string{}, indexes: map[int]string{}, isTaken: map[string]bool{}}
	for name := range strings.FieldsSeq(d.reserved) {
		n.isTaken[name] = true
	}
	for _, h := range d.helpers {
		n.isTaken[h.name] = true
	}
	var clashing []*model.Cell
	for _, c := range f.Cells {
		mayBeMacro := d == &cpp && pattern.Matches(`^[A-Z]([A-Z]{2}|[A-Z]?_[A-Za-z]{2}|_[A-Z]|\w+_[A-Z]{2})`, c.Name)
		switch {
		case !c.IsValue():
		case n.isTaken[c.Name] || mayBeMacro:
			clashing = append(clashing, c)
		default:
			n.of[c] = n.take(c.Name)
		}
	}
	for _, c := range clashing {
		n.of[c] = n.take(c.Name + "_")
	}
	for _, c := range f.Cells {
		if c.Kind == model.ChoiceCell {
			n.of[c] = n.take("kind")
		}
	}
	return n
}

// take returns the first of the names that is free, or else the last with a number.
func (n names) take(wishes ...string) string {
	last := wishes[len(wishes)-1]
	for i := 0; ; i++ {
		name := last + strconv.Itoa(i-len(wishes)+2)
		if i < len(wishes) {
			name = wishes[i]
		}
		if !n.isTaken[name] {
			n.isTaken[name] = true
			return name
		}
	}
}

// index is the variable of the loops over a list.
func (n names) index(l *model.List) string {
	if n.indexes[l.Depth] == "" {
		n.indexes[l.Depth] = n.take("i", "j", "row")
	}
	return n.indexes[l.Depth]
}
