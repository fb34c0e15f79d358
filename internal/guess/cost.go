package guess

import "slices"

// A layout costs more the longer it is, and the more of the sample it leaves to chance.
const (
	scalarCost   = 3
	arrayCost    = 4
	repeatCost   = 2
	choiceCost   = 9
	constantCost = 12

	idleCost    = 3 // of a number outside the rows that counts nothing
	crowdedCost = 3 // of an array that shares its line
	squareCost  = 3 // of an array that is as long as its repeat, which small samples have by chance
	singleCost  = 4 // of a repeat that never has two rows
	shortCost   = 6 // of a list of one value, or of two that no name plainly counts
	queryCost   = 2
	treeGain    = 4  // for n-1 rows that keep within n
	oddCost     = 15 // of a name that has both numbers and words, and of a "one of" whose lines are alike
)

// layoutCost needs no values. The explained fields are those whose values show in the rest of the sample.
func layoutCost(steps []*step, explained []*field) (cost int) {
	walk(steps, nil, func(s, within *step) {
		switch {
		case s.repeats != nil:
			cost += repeatCost + s.repeats.cost
		case s.isChoice:
			cost += choiceCost
		}
		isRow := within != nil && within.isRow()
		for _, f := range s.fields {
			if f.length != nil {
				isSquare := within != nil && f.length.of == within.repeats.of && f.length.of != nil
				cost += arrayCost + f.length.cost
				cost += costIf(len(s.fields) > 1, crowdedCost) + costIf(isSquare, squareCost)
				continue
			}
			isIdle := !isRow && f.latest.isInteger && !slices.Contains(explained, f)
			// A number alone on the first line nearly always counts something.
			isAloneFirst := s == steps[0] && len(s.fields) == 1
			cost += scalarCost + costIf(isIdle, idleCost) + costIf(isIdle && isAloneFirst, idleCost)
		}
	})
	return cost
}

func costIf(holds bool, cost int) int {
	if holds {
		return cost
	}
	return 0
}

// likeliest weighs the layouts again, with their values. It returns those that will do, the likeliest first.
func likeliest(layouts [][]*step, inputs [][][]token) (readings []*reading) {
	const most = 3 // since each holds all the values
	for _, layout := range layouts {
		if r := readAll(layout, inputs); r != nil {
			r.weight = r.cost()
			readings = append(readings, r)
			slices.SortStableFunc(readings, func(a, b *reading) int { return a.weight - b.weight })
			readings = readings[:min(len(readings), most)]
		}
	}
	return readings
}

func (r *reading) cost() (cost int) {
	explained := counters(r.layout)
	for f, c := range r.columns {
		cost += costIf(c.numerals > 0 && c.numerals < len(c.values), oddCost)
		cost += costIf(f.length != nil && (c.widest < 2 || c.widest == 2 && !f.length.isPlain()), shortCost)
		if length := r.wordLength(f); length != nil {
			explained = append(explained, f, length.of)
		}
	}
	walk(r.layout, nil, func(s, _ *step) {
		if s.repeats != nil && r.mostRows[s] < 2 {
			cost += singleCost + costIf(s.isRow() && len(s.body[0].fields) == 1, shortCost)
		}
		cost += queryCost*len(r.queries[s]) + costIf(s.isChoice && areAlike(r.queries[s]), oddCost)
		if vertices := r.verticesOf(s); vertices != nil {
			explained = append(explained, vertices)
			cost -= costIf(*s.repeats == count{of: vertices, form: oneLess}, treeGain)
		}
	})
	return cost + layoutCost(r.layout, explained)
}

func areAlike(queries []*query) bool {
	return !slices.ContainsFunc(queries, func(q *query) bool { return len(q.fields) != len(queries[0].fields) })
}
