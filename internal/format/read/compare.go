package read

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// Compare orders inputs by how easy they are to read: fewer values, then smaller parameters, then smaller values.
func Compare(a, b *Input) int {
	if a.Size != b.Size {
		return cmp.Compare(a.Size, b.Size)
	}
	aParams, aValues := a.weights()
	bParams, bValues := b.weights()
	return cmp.Or(
		sumOf(aParams).Cmp(sumOf(bParams)), sumOf(aValues).Cmp(sumOf(bValues)),
		slices.Compare(aValues, bValues), slices.Compare(aParams, bParams),
		bytes.Compare(b.Text, a.Text), // 1 before -1
	)
}

func (in *Input) weights() (params, values []uint64) {
	in.Root.Each(func(t *Table) {
		t.eachValue(func(c *model.Cell, place int) {
			switch {
			case c.IsWord():
				for _, letter := range t.Words[place] {
					values = append(values, uint64(letter))
				}
			case t == in.Root:
				params = append(params, exact.Magnitude(t.Numbers[place]))
			default:
				values = append(values, exact.Magnitude(t.Numbers[place]))
			}
		})
	})
	return params, values
}

func sumOf(weights []uint64) (sum exact.Int) {
	for _, weight := range weights {
		sum = sum.Add(exact.Of(int64(min(weight, math.MaxInt64))))
	}
	return sum
}
