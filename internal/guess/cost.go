package guess

import (
	"slices"
	"strings"
)

// A layout costs more the longer it is, and the more of the sample it leaves to chance.
const (
	scalarCost   = 3
	arrayCost    = 4
	repeatCost   = 2
	choiceCost   = 9
	constantCost = 12
	openCost     = 11 // of "until end"
	markCost     = 8  // of "until 0"
	textCost     = 7  // more than a word

	idleCost    = 3 // of a number outside the rows that counts nothing
	crowdedCost = 3 // of an array that shares its line
	squareCost  = 3 // of an array that is as long as its repeat, which small samples have by chance
	singleCost  = 4 // of a repeat that never has two rows
	shortCost   = 6 // of a list of one value, or of two that no name plainly counts
	edgeCost    = 5 // of n-1 arrays that are as short as an edge
	blindCost   = 8 // of rows of numbers that nothing counts or closes, since they fit any table
	fixedCost   = 2 // of "until end", where a constant seems to be meant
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
			cost += costIf(f.isText, textCost)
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
		cost += costIf(f.isText && !c.hasPhrases(), oddCost)
		if length := r.wordLength(f); length != nil {
			explained = append(explained, f, length.of)
		}
	}
	walk(r.layout, nil, func(s, _ *step) {
		if s.repeats != nil && r.mostRows[s] < 2 {
			cost += singleCost + costIf(s.isRow() && len(s.body[0].fields) == 1, shortCost)
		}
		cost += costIf(r.isBlind(s), blindCost)
		if s.repeats != nil && s.repeats.until != nil {
			cost += costIf(r.mostRows[s] < 2, oddCost) + costIf(r.seemsFixed(s), fixedCost)
		}
		if s.isRow() && s.repeats.form == oneLess && len(s.body[0].fields) == 1 {
			f := s.body[0].fields[0]
			cost += costIf(f.length != nil && r.columns[f].widest <= 3, edgeCost)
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

func (r *reading) isBlind(s *step) bool {
	if !s.isRow() || s.repeats.of != nil || s.body[0].isChoice {
		return false
	}
	isClosed := s.repeats.until != nil && s.repeats.until.mark != nil
	return !isClosed && r.isInteger(s.body[0].fields[0])
}

// seemsFixed reports whether rows that nothing counts are as many in each sample, or are few, or make a board.
func (r *reading) seemsFixed(s *step) bool {
	rows := r.columns[s.implied()]
	if len(rows.values) > 1 || !s.isRow() || s.body[0].isChoice {
		return rows.least == rows.greatest
	}
	fields := s.body[0].fields
	c := r.columns[fields[0]]
	isBoard := len(fields) == 1 && c.isOfOneLength() && !r.isInteger(fields[0])
	return rows.greatest <= 3 || isBoard || int(rows.greatest) == len(fields)-1+c.widest
}

// hasPhrases tells lines of text from commands, and from lines with a fixed number of words.
func (c *column) hasPhrases() bool {
	spaces := func(text string) int { return strings.Count(text, " ") }
	areAlike := c.every(func(text string) bool { return spaces(text) == spaces(c.values[0].text) })
	heads := map[string]bool{}
	for _, t := range c.values {
		head, _, _ := strings.Cut(t.text, " ")
		heads[head] = true
	}
	areShort := c.every(func(text string) bool { return spaces(text) < 3 })
	areCommands := areShort && len(heads) < len(c.values)
	return len(c.values) == 1 || !areAlike && !areCommands
}
