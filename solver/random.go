package solver

import "math/bits"

// Random is the SplitMix64 generator. It stands here, and not math/rand, because generated tests
// must stay the same whatever a later Go does.
type Random struct {
	state uint64
}

// NewRandom returns the generator for a seed.
func NewRandom(seed uint32) *Random {
	return &Random{state: uint64(seed)}
}

// Between returns a number from low to high, both included.
func (r *Random) Between(low, high int) int {
	r.state += 0x9E3779B97F4A7C15
	z := r.state
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	offset, _ := bits.Mul64(z^z>>31, uint64(high-low+1))
	return low + int(offset)
}

// Values returns n numbers from low to high.
func (r *Random) Values(n, low, high int) []int32 {
	values := make([]int32, n)
	for i := range values {
		values[i] = int32(r.Between(low, high))
	}
	return values
}

// Shuffle puts values in random order, and returns them.
func (r *Random) Shuffle(values []int32) []int32 {
	for i := len(values) - 1; i > 0; i-- {
		j := r.Between(0, i)
		values[i], values[j] = values[j], values[i]
	}
	return values
}

// Permutation returns the numbers from low to high in random order.
func (r *Random) Permutation(low, high int) []int32 {
	values := make([]int32, high-low+1)
	for i := range values {
		values[i] = int32(low + i)
	}
	return r.Shuffle(values)
}
