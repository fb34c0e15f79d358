package format

import (
	"math"
	"slices"
)

// Every returns all the inputs, the simplest first, if there are few enough to try at most that many ways to make one.
func (f *Format) Every(most int) (inputs []*Input, isAll bool) {
	return f.enumerate(&odometer{}, MaxValues, most)
}

// tiny returns some of the inputs that are three long at most, with three values for each number and letter.
func (f *Format) tiny() []*Input {
	const width, most = 3, 150
	inputs, _ := f.enumerate(&odometer{width: width}, width, 4*most)
	return inputs[:min(len(inputs), most)]
}

func (f *Format) enumerate(o *odometer, longest, most int) (inputs []*Input, isAll bool) {
	seen, work := map[string]bool{}, 0
	for tries := 0; tries < most && !isAll && work < mostWork/30; tries++ {
		b := f.newBuilder(longest, MaxValues)
		b.chooser, b.mostWork, o.effort, o.used = o, mostWork/30, b.effort, 0
		in, _ := b.build()
		if in != nil && !seen[string(in.Text)] {
			seen[string(in.Text)], inputs = true, append(inputs, in)
		}
		work += b.work + 10*b.valuesSoFar
		if b.isTooLarge || b.isSpent() || o.width == 0 && o.waysLeft() > float64(most) {
			break
		}
		isAll = !o.advance()
	}
	slices.SortFunc(inputs, Compare)
	return inputs, isAll
}

// odometer makes every sequence of choices in turn.
type odometer struct {
	*effort
	width  int64 // how many values a choice has at most; no limit if 0
	wheels []wheel
	used   int
}

type wheel struct{ value, last int64 }

func (o *odometer) pick(low, high int64) int64 {
	if o.width > 0 {
		low = max(low, min(simplest(low, high)-1, minus(high, o.width-1)))
		high = min(high, plus(low, o.width-1))
	}
	if o.used == len(o.wheels) {
		o.wheels = append(o.wheels, wheel{low, high})
	}
	o.used++
	return o.wheels[o.used-1].value
}

func (o *odometer) advance() bool {
	for len(o.wheels) > 0 {
		if last := &o.wheels[len(o.wheels)-1]; last.value < last.last {
			last.value++
			return true
		}
		o.wheels = o.wheels[:len(o.wheels)-1]
	}
	return false
}

// waysLeft is a lower bound.
func (o *odometer) waysLeft() (ways float64) {
	for _, w := range o.wheels {
		ways += math.Max(float64(w.last)-float64(w.value), 0)
	}
	return ways
}

func (*odometer) begin(*list) {}

func (o *odometer) number(_ *cell, low, high int64) int64 { return o.pick(low, high) }

func (o *odometer) word(_ *cell, s *shape, length int64) string {
	w := speller{pick: o.pick, effort: o.effort, letter: func(_ int, class *shape) rune { return class.letters[o.pick(0, int64(len(class.letters)-1))] }}
	w.spell(s, length)
	return string(w.word)
}
