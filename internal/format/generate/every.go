package generate

import (
	"math"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// Every returns all the inputs, the simplest first, if there are few enough to try at most that many ways to make one.
func Every(f *model.Format, most int) (inputs []*read.Input, isAll bool) {
	return enumerate(f, &everyChooser{}, model.MaxValues, most)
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
		b.chooser, b.maxWork, e.Budget, e.used = e, model.ShortWork, b.Budget, 0
		in, _ := b.build()
		if in != nil && !seen[string(in.Text)] {
			seen[string(in.Text)], inputs = true, append(inputs, in)
		}
		const workPerValue = 10
		work += b.Work + workPerValue*b.valuesSoFar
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
	*model.Budget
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

func (*everyChooser) begin(*model.List) {}

func (e *everyChooser) number(_ *model.Cell, low, high int64) int64 { return e.pick(low, high) }

func (e *everyChooser) word(_ *model.Cell, s *read.Shape, length int64) string {
	letter := func(class *read.Shape) rune { return class.Letters[e.pick(0, int64(len(class.Letters)-1))] }
	w := speller{pick: e.pick, other: letter, Budget: e.Budget}
	return string(w.wordOf(s, length))
}
