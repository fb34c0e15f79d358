package generate

import (
	"math"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// Every returns all the inputs, the simplest first, if there are few enough to try at most that many ways to make one.
func Every(f *model.Format, most int) (inputs []*read.Input, isAll bool) {
	if hasFarMoreWays(f, most) {
		return nil, false
	}
	return enumerate(f, &everyChooser{}, model.MaxValues, most)
}

// hasFarMoreWays uses Knuth's estimate: along a random path, the product of the choices' widths is on average the
// number of paths. So it is over ten times that number once in ten paths at most.
func hasFarMoreWays(f *model.Format, most int) bool {
	const paths, needed, times = 20, 10, 10
	r, over := newRNG(1), 0
	for path := 0; path < paths && over < needed; path++ {
		b, ways := newBuilder(f, model.MaxValues, model.MaxValues), 1.0
		b.maxWork = model.ShortWork / paths
		b.chooser = pickChooser{b.Budget, func(low, high int64) int64 {
			ways *= float64(high) - float64(low) + 1
			if ways > times*float64(most) {
				b.maxWork, b.Limit = 0, 0 // the rest of the input is of no interest
				return low
			}
			return r.between(low, high)
		}}
		b.build()
		if ways > times*float64(most) {
			over++
		}
	}
	return over == needed
}

// Tiny returns some of the inputs that are three long at most, with three values for each number and letter.
func Tiny(f *model.Format) []*read.Input {
	const width, most = 3, 150
	inputs, _ := enumerate(f, &everyChooser{width: width}, width, 4*most)
	return inputs[:min(len(inputs), most)]
}

func enumerate(f *model.Format, e *everyChooser, longest, most int) (inputs []*read.Input, isAll bool) {
	seen, work := map[string]bool{}, 0
	for tries := 0; tries < most && !isAll && work < model.ShortWork; tries++ {
		b := newBuilder(f, longest, model.MaxValues)
		b.chooser, b.maxWork, e.used = pickChooser{b.Budget, e.pick}, model.ShortWork, 0
		in, _ := b.build()
		if in != nil && !seen[string(in.Text)] {
			seen[string(in.Text)], inputs = true, append(inputs, in)
		}
		work += b.spent()
		if b.isTooLarge || b.IsSpent() || e.width == 0 && e.waysLeft() > float64(most) {
			break
		}
		isAll = !e.advance()
	}
	read.Sort(inputs)
	return inputs, isAll
}

// everyChooser makes every sequence of choices in turn.
type everyChooser struct {
	width   int64 // how many values a choice has at most; no limit if 0
	choices []choice
	used    int
}

type choice struct{ value, last int64 }

func (e *everyChooser) pick(low, high int64) int64 {
	if e.width > 0 {
		low = max(low, min(exact.NearestToZero(low, high)-1, exact.Minus(high, e.width-1)))
		high = min(high, exact.Plus(low, e.width-1))
	}
	if e.used == len(e.choices) {
		e.choices = append(e.choices, choice{low, high})
	}
	e.used++
	return e.choices[e.used-1].value
}

func (e *everyChooser) advance() bool {
	for len(e.choices) > 0 {
		if last := &e.choices[len(e.choices)-1]; last.value < last.last {
			last.value++
			return true
		}
		e.choices = e.choices[:len(e.choices)-1]
	}
	return false
}

// waysLeft is at most the number of sequences that are still to come.
func (e *everyChooser) waysLeft() (ways float64) {
	for _, c := range e.choices {
		ways += math.Max(float64(c.last)-float64(c.value), 0)
	}
	return ways
}

// pickChooser leaves every choice to one function.
type pickChooser struct {
	*model.Budget
	pick func(low, high int64) int64
}

func (pickChooser) begin(*model.List) {}

func (e pickChooser) number(c *model.Cell, low, high int64) int64 {
	if members := c.Members.Between(low, high); len(members) > 0 {
		return members[e.pick(0, int64(len(members)-1))]
	}
	return e.pick(low, high)
}

func (e pickChooser) word(_ *model.Cell, s *read.Shape, length int64) string {
	letter := func(class *read.Shape) rune { return class.Letters[e.pick(0, int64(len(class.Letters)-1))] }
	w := speller{pick: e.pick, other: letter, Budget: e.Budget}
	return string(w.wordOf(s, length))
}
