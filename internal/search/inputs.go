package search

import (
	"iter"
	"math"
	"slices"

	"upsolve/solver"
)

// randomTest returns test i of total. Most are tiny, where ties and edges are common; the last reach
// 200 values. One in three is of a shape, and has a recipe.
func randomTest(p *solver.Problem, random *solver.Random, i, total int) (solver.Input, *solver.Recipe) {
	size := 4 + 20*i/total
	if i >= total*9/10 {
		size = 200
	}
	if i%3 == 2 {
		shape := p.Shapes[random.Between(0, len(p.Shapes)-1)]
		recipe := solver.Recipe{Shape: shape.Name, N: random.Between(1, min(size, shape.Largest())), Seed: uint32(random.Between(0, math.MaxInt32))}
		return p.Generate(recipe), &recipe
	}
	return randomInput(&p.Format, random, random.Between(1, size), size), nil
}

// randomInput returns a valid input of count values, in which no free number is above size.
func randomInput(f *solver.Format, random *solver.Random, count, size int) (in solver.Input) {
	for _, param := range f.Params {
		if param.Name == f.Count {
			in.Params = append(in.Params, count)
		} else {
			in.Params = append(in.Params, random.Between(1, f.Bound(&in, param.Max, size)))
		}
	}
	in.Values = random.Values(count, 1, f.Bound(&in, f.ValueMax, random.Between(1, size)))
	return in
}

// tinyInputs yields every valid input with no number above 3, simplest first. There are at most 150.
func tinyInputs(f *solver.Format) iter.Seq[solver.Input] {
	const largest = 3
	var all []solver.Input
	var extend func(in solver.Input)
	extend = func(in solver.Input) {
		switch {
		case len(in.Params) < len(f.Params):
			for next := range f.Bound(&in, f.Params[len(in.Params)].Max, largest) {
				extend(solver.Input{Params: append(slices.Clone(in.Params), next+1)})
			}
		case len(in.Values) < f.Bound(&in, f.Count, 0):
			for next := range int32(f.Bound(&in, f.ValueMax, largest)) {
				extend(solver.Input{Params: in.Params, Values: append(slices.Clone(in.Values), next+1)})
			}
		default:
			all = append(all, in)
		}
	}
	extend(solver.Input{})
	slices.SortFunc(all, func(a, b solver.Input) int { return compare(&a, &b) })
	return slices.Values(all)
}
