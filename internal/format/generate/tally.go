package generate

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// The builder alone would obey a bound on a count, but with all that may occur in the first rows, and all that must in
// the last. These plans spread it over the list.

// planOccurrences changes a column's plan so that each counted value occurs as often as it may.
func (v *randomChooser) planOccurrences(c *model.Cell, plan []int64, low, high int64) {
	var counted []int64
	for _, total := range c.List.Totals {
		if total.SoughtIn(c) == nil {
			continue
		}
		sought, have := v.builder.valueOr(total.SoughtIn(c), 0), int64(0)
		for _, value := range plan {
			if value == sought {
				have++
			}
		}
		least, most := v.builder.Domains[total.ID].Ends()
		counted = append(counted, sought)
		for _, i := range v.Perm(len(plan)) {
			switch {
			case have < least && !slices.Contains(counted, plan[i]):
				plan[i], have = sought, have+1
			case have > most && plan[i] == sought:
				plan[i], have = v.uncounted(counted, low, high), have-1
			}
		}
	}
}

// uncounted gives up after a few draws: the builder mends what it leaves.
func (v *randomChooser) uncounted(counted []int64, low, high int64) (value int64) {
	for range 8 {
		value = v.between(low, high)
		if !slices.Contains(counted, value) {
			break
		}
	}
	return value
}

// quota is how often a letter is to occur in each row of a list. The most is nil if the count has room to spare.
type quota struct{ least, most []int64 }

func (v *randomChooser) planQuotas(word *model.Cell, rows int) {
	for _, tally := range word.Measures {
		if tally.Kind != model.TallyCell || tally.Sum == nil {
			continue
		}
		least, most := v.builder.Domains[tally.Sum.ID].Ends()
		q := quota{least: v.dealt(make([]int64, rows), least)}
		if most < exact.Times(int64(rows), v.builder.Domains[word.ID].High.Clamped()) {
			q.most = v.dealt(slices.Clone(q.least), most-least)
		}
		if v.quotas == nil {
			v.quotas = map[*model.Cell]quota{}
		}
		v.quotas[tally] = q
	}
}

// dealt adds a number to shares: most of it evenly, if it is large, and the rest at random.
func (v *randomChooser) dealt(shares []int64, count int64) []int64 {
	const atRandom = 4 // for each share
	even := max(count/int64(len(shares))-atRandom, 0)
	for i := range shares {
		shares[i] += even
	}
	for range count - even*int64(len(shares)) {
		shares[v.IntN(len(shares))]++
	}
	return shares
}

// meetQuotas changes the text that is planned for a row's word.
func (v *randomChooser) meetQuotas(c *model.Cell, text []rune) {
	m, row := mender{rng: v.rng, word: text, letters: c.Pattern.Letters}, v.builder.at.Rows[c.List.ID]
	for _, tally := range c.Measures {
		if q, isPlanned := v.quotas[tally]; isPlanned {
			letter := []rune(tally.Sought)[0]
			count := max(m.count(letter), q.least[row])
			if q.most != nil {
				count = min(count, q.most[row])
			}
			m.setCount(letter, count)
		}
	}
}
