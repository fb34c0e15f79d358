package generate

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"upsolve/internal/format/read"
)

// rng gives the same random numbers for the same seed.
type rng struct {
	*rand.Rand
	source *rand.PCG
}

func newRNG(seed uint64) rng {
	source := rand.NewPCG(seed, 0)
	return rng{rand.New(source), source}
}

func (r rng) between(low, high int64) int64 {
	if high <= low {
		return low
	}
	width := uint64(high) - uint64(low)
	if width == math.MaxUint64 {
		return int64(r.Uint64())
	}
	return low + int64(r.Uint64N(width+1))
}

func (r rng) oneIn(n int) bool { return r.IntN(n) == 0 }

// anyScale is as likely to give two digits as nine. It gives 0 to most.
func (r rng) anyScale(most int64) int64 {
	high := most >> r.IntN(max(bits.Len64(uint64(most)), 1))
	return r.between(high/2, high)
}

func anyOf[T any](r rng, options ...T) T { return options[r.IntN(len(options))] }

func (r rng) anyLetter(class *read.Shape) rune { return anyOf(r, class.Letters...) }

func shuffle[T any](r rng, values []T) []T {
	r.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}
