package search

import (
	"testing"

	"upsolve/internal/judge"
)

func TestAFailureThatMayComeOfLostLettersIsWithheld(t *testing.T) {
	for _, c := range []struct {
		answer, output string
		garbledLine    int
		want           judge.Verdict
	}{
		{"Да", "\uFFFD\uFFFD", 7, judge.RuntimeLimit},
		{"\uFFFD\uFFFD", "Да", 0, judge.RuntimeLimit},
		{"Да", "Нет", 0, judge.WrongAnswer},
		{"Yes", "No", 7, judge.WrongAnswer},
		{"Да", "Да", 7, judge.Passed},
	} {
		p := ownProblem(t, arrayFormat, saysIfLong(c.answer))
		report := judgedOwn(t, p, saysIfLong(c.output), func(o *Options) { o.GarbledLine = c.garbledLine })
		if report.Verdict() != c.want {
			t.Errorf("%+v: %s", c, report.Verdict())
		} else if f := report.Undecided; f != nil && (f.Limit != judge.Encoding || f.Line != c.garbledLine) {
			t.Errorf("%+v: %s on line %d", c, f.Limit, f.Line)
		}
	}
}
