package generate

import (
	"math"
	"slices"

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

func enumerate(f *model.Format, o *everyChooser, longest, most int) (inputs []*read.Input, isAll bool) {
	seen, work := map[string]bool{}, 0
	for tries := 0; tries < most && !isAll && work < model.MaxWork/30; tries++ {
		b := newBuilder(f, longest, model.MaxValues)
		b.chooser, b.maxWork, o.Budget, o.used = o, model.MaxWork/30, b.Budget, 0
		in, _ := b.build()
		if in != nil && !seen[string(in.Text)] {
			seen[string(in.Text)], inputs = true, append(inputs, in)
		}
		work += b.Work + 10*b.valuesSoFar
		if b.isTooLarge || b.IsSpent() || o.width == 0 && o.waysLeft() > float64(most) {
			break
		}
		isAll = !o.advance()
	}
	slices.SortFunc(inputs, read.Compare)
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

func (o *everyChooser) pick(low, high int64) int64 {
	if o.width > 0 {
		low = max(low, min(exact.NearestToZero(low, high)-1, exact.Minus(high, o.width-1)))
		high = min(high, exact.Plus(low, o.width-1))
	}
	if o.used == len(o.choices) {
		o.choices = append(o.choices, choice{low, high})
	}
	o.used++
	return o.choices[o.used-1].value
}

func (o *everyChooser) advance() bool {
	for len(o.choices) > 0 {
		if last := &o.choices[len(o.choices)-1]; last.value < last.last {
			last.value++
			return true
		}
		o.choices = o.choices[:len(o.choices)-1]
	}
	return false
}

// waysLeft is a lower bound.
func (o *everyChooser) waysLeft() (ways float64) {
	for _, w := range o.choices {
		ways += math.Max(float64(w.last)-float64(w.value), 0)
	}
	return ways
}

func (*everyChooser) begin(*model.List) {}

func (o *everyChooser) number(_ *model.Cell, low, high int64) int64 { return o.pick(low, high) }

func (o *everyChooser) word(_ *model.Cell, s *read.Shape, length int64) string {
	w := speller{pick: o.pick, Budget: o.Budget, letter: func(_ int, class *read.Shape) rune { return class.Letters[o.pick(0, int64(len(class.Letters)-1))] }}
	w.spell(s, length)
	return string(w.word)
}
