package generate

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// rng gives the same throws for the same seed.
type rng struct {
	*rand.Rand
	source *rand.PCG
}

func newRNG(seed uint64) rng {
	source := rand.NewPCG(seed, 0)
	return rng{rand.New(source), source}
}

// withSeed makes some throws that depend only on two numbers, and then goes on as if it hadn't.
func (d rng) withSeed(seed, stream uint64, throw func()) {
	before := *d.source
	d.source.Seed(seed, stream*0x9E3779B97F4A7C15)
	throw()
	*d.source = before
}

func (d rng) between(low, high int64) int64 {
	if high <= low {
		return low
	}
	width := uint64(high) - uint64(low)
	if width == math.MaxUint64 {
		return int64(d.Uint64())
	}
	return low + int64(d.Uint64N(width+1))
}

func (d rng) oneIn(n int) bool { return d.IntN(n) == 0 }

// anyScale is as likely to give two digits as nine. It gives 0 to most.
func (d rng) anyScale(most int64) int64 {
	high := most >> d.IntN(max(bits.Len64(uint64(most)), 1))
	return d.between(high/2, high)
}

func anyOf[T any](d rng, options ...T) T { return options[d.IntN(len(options))] }

func shuffle[T any](d rng, values []T) []T {
	d.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

// rotation goes through all its settings, in random order, before it repeats any.
type rotation struct{ left []int }

func nextOf[Setting any](d rng, of *rotation, settings []Setting) Setting {
	if len(of.left) == 0 {
		of.left = d.Perm(len(settings))
	}
	next := of.left[0]
	of.left = of.left[1:]
	return settings[next%len(settings)]
}
