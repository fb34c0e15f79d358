package format

import (
	"bytes"
	"cmp"
	"math"
	"slices"
)

// Compare orders inputs by how easy they are to read: fewer values, then smaller parameters, then smaller values.
func Compare(a, b *Input) int {
	if a.Size != b.Size {
		return cmp.Compare(a.Size, b.Size)
	}
	aParams, aValues := a.weights()
	bParams, bValues := b.weights()
	return cmp.Or(
		sumOf(aParams).cmp(sumOf(bParams)), sumOf(aValues).cmp(sumOf(bValues)),
		slices.Compare(aValues, bValues), slices.Compare(aParams, bParams),
		bytes.Compare(b.Text, a.Text), // 1 before -1
	)
}

func (in *Input) weights() (params, values []uint64) {
	in.root.each(func(t *table) {
		t.eachValue(func(c *cell, place int) {
			switch {
			case c.kind == wordCell:
				for _, letter := range t.words[place] {
					values = append(values, uint64(letter))
				}
			case t == in.root:
				params = append(params, magnitude(t.numbers[place]))
			default:
				values = append(values, magnitude(t.numbers[place]))
			}
		})
	})
	return params, values
}

func sumOf(weights []uint64) (sum number) {
	for _, weight := range weights {
		sum = sum.add(whole(int64(min(weight, math.MaxInt64))))
	}
	return sum
}
