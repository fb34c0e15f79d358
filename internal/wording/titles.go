package wording

import (
	"cmp"
	"strconv"
	"strings"

	"upsolve/solver"
)

// Title names a method, a shape or a named test by its id.
func (l Lang) Title(p *solver.Problem, id string) string {
	return l.Pick(solver.Phrase{EN: id, RU: cmp.Or(p.Manual.RussianTitles[id], id)})
}

// TestTitle names a fixed test, such as "02-sample-2", "06-tie" or "24-random-1000".
func (l Lang) TestTitle(p *solver.Problem, name string) string {
	if l == English {
		return name
	}
	place, id, _ := strings.Cut(name, "-")
	if _, err := strconv.Atoi(place); err != nil || id == "" { // an own problem's has no place
		place, id = "", name
	} else {
		place += ". "
	}
	if number, isSample := strings.CutPrefix(id, "sample-"); isSample {
		return place + l.Say("sample {0}", number)
	}
	if last := strings.LastIndex(id, "-"); p.Manual.RussianTitles[id] == "" && last > 0 {
		return place + l.Title(p, id[:last]) + ", n = " + id[last+1:]
	}
	return place + l.Title(p, id)
}
