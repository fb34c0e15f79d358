package search

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
)

// coverage is how large the random tests were. A fixed test says nothing of the inputs around it, and isn't counted.
type coverage struct {
	fixed    [][]byte // the small ones, which a random test may happen to repeat
	small    int      // how many of the compared tests are small
	compared []extent
	missed   []read.Extremes // of those that were too hard for the oracle
}

// extent is the size of one test.
type extent struct {
	extremes read.Extremes // without a format, only the number of values
	values   int
}

func (c *coverage) add(t *trial) {
	if t.in.Source == judge.Fixed && t.in.Size <= smallInput {
		c.fixed = append(c.fixed, t.in.Text)
	}
	isFixed := slices.ContainsFunc(c.fixed, func(text []byte) bool { return bytes.Equal(text, t.in.Text) })
	if isFixed || t.in.Source == judge.Fixed || t.in.Source == judge.Given {
		return
	}
	if !t.HasNoAnswer && t.in.Source != judge.LargeRandom {
		c.small++
	}
	extremes := read.Extremes{uint64(t.Values)}
	if t.in.Parsed != nil {
		extremes = t.in.Parsed.Extremes()
	}
	if !t.HasNoAnswer {
		c.compared = append(c.compared, extent{extremes, t.Values})
	} else if t.expected.Outcome == oracle.TooHard {
		c.missed = append(c.missed, extremes)
	}
}

func (c *coverage) forgetMiss(extremes read.Extremes) {
	if i := slices.IndexFunc(c.missed, func(e read.Extremes) bool { return slices.Equal(e, extremes) }); i >= 0 {
		c.missed = slices.Delete(c.missed, i, i+1)
	}
}

func (c *coverage) fill(report *judge.Report, f *model.Format) {
	report.ComparedTests = len(c.compared)
	if report.Uncompared == 0 || len(c.compared) == 0 {
		for _, test := range c.compared {
			report.ComparedValues = max(report.ComparedValues, test.values)
		}
		return
	}
	reach := c.reach()
	report.ComparedValues = reach.values
	if f != nil && reach.extremes != nil {
		report.Compared = read.Describe(f, reach.extremes)
	}
}

// reach returns the largest compared test below which none was missed, if there is one. It is one real test, since
// the greatest n and the greatest x may never have met; and past a missed one, the oracle was only lucky.
func (c *coverage) reach() extent {
	digits := func(value uint64) float64 { return math.Log1p(float64(value)) }
	most := make([]float64, len(c.compared[0].extremes))
	for _, test := range c.compared {
		for i, value := range test.extremes {
			most[i] = max(most[i], digits(value))
		}
	}
	volume := func(test extent) (sum float64) { // in which every name has the same weight
		for i, value := range test.extremes {
			sum += digits(value) / max(most[i], 1)
		}
		return sum
	}
	slices.SortStableFunc(c.compared, func(a, b extent) int { return cmp.Compare(volume(b), volume(a)) })
	for _, test := range c.compared {
		if !slices.ContainsFunc(c.missed, test.extremes.Covers) {
			return test
		}
	}
	return extent{}
}
