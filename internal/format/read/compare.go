package read

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"unicode"

	"upsolve/internal/format/exact"
)

// Compare orders inputs by how easy they are to read: fewer values, then smaller parameters, then smaller values.
func Compare(a, b *Input) int {
	if a.Size != b.Size {
		return cmp.Compare(a.Size, b.Size)
	}
	return keyOf(a).compare(keyOf(b))
}

// Sort puts inputs in the order of Compare, and looks through each only once.
func Sort(inputs []*Input) {
	keys := make([]*sortKey, len(inputs))
	for i, in := range inputs {
		keys[i] = keyOf(in)
	}
	slices.SortFunc(keys, (*sortKey).compare)
	for i, key := range keys {
		inputs[i] = key.Input
	}
}

// sortKey has an input's letters, and its numbers without their signs.
type sortKey struct {
	*Input
	params, values     []uint64
	paramSum, valueSum exact.Int
}

// weightOf orders letters by how simple they are. A space comes last, since a reader can't see one.
func weightOf(letter rune) rune {
	if letter == ' ' {
		return unicode.MaxRune
	}
	return letter
}

// CompareLetters orders letters from the simplest on.
func CompareLetters(a, b rune) int { return cmp.Compare(weightOf(a), weightOf(b)) }

func keyOf(in *Input) *sortKey {
	key := &sortKey{Input: in, values: make([]uint64, 0, in.Size)}
	in.Root.eachValue(func(s Spot) {
		switch {
		case s.Cell.IsWord():
			for _, letter := range *s.Word() {
				key.values = append(key.values, uint64(weightOf(letter)))
			}
		case s.Table == in.Root:
			key.params = append(key.params, exact.Magnitude(*s.Number()))
		default:
			key.values = append(key.values, exact.Magnitude(*s.Number()))
		}
	})
	key.paramSum, key.valueSum = sumOf(key.params), sumOf(key.values)
	return key
}

func (a *sortKey) compare(b *sortKey) int {
	return cmp.Or(
		cmp.Compare(a.Size, b.Size), a.paramSum.Cmp(b.paramSum), a.valueSum.Cmp(b.valueSum),
		slices.Compare(a.values, b.values), slices.Compare(a.params, b.params),
		bytes.Compare(b.Text, a.Text), // 1 before -1
	)
}

func sumOf(weights []uint64) (sum exact.Int) {
	for _, weight := range weights {
		sum = sum.Add(exact.Of(int64(min(weight, math.MaxInt64))))
	}
	return sum
}
