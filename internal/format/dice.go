package format

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// dice gives the same throws for the same seed.
type dice struct {
	*rand.Rand
	source *rand.PCG
}

func newDice(seed uint64) dice {
	source := rand.NewPCG(seed, 0)
	return dice{rand.New(source), source}
}

// aside makes some throws that depend only on two numbers, and then goes on as if it hadn't.
func (d dice) aside(seed, stream uint64, throw func()) {
	before := *d.source
	d.source.Seed(seed, stream*0x9E3779B97F4A7C15)
	throw()
	*d.source = before
}

func (d dice) between(low, high int64) int64 {
	if high <= low {
		return low
	}
	width := uint64(high) - uint64(low)
	if width == math.MaxUint64 {
		return int64(d.Uint64())
	}
	return low + int64(d.Uint64N(width+1))
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// anyScale is as likely to give two digits as nine. It gives 0 to most.
func (d dice) anyScale(most int64) int64 {
	high := most >> d.IntN(max(bits.Len64(uint64(most)), 1))
	return d.between(high/2, high)
}

func anyOf[T any](d dice, options ...T) T { return options[d.IntN(len(options))] }

func shuffle[T any](d dice, values []T) []T {
	d.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

// dial goes through all its settings, in random order, before it repeats any.
type dial struct{ left []int }

func turn[Setting any](d dice, of *dial, settings []Setting) Setting {
	if len(of.left) == 0 {
		of.left = d.Perm(len(settings))
	}
	next := of.left[0]
	of.left = of.left[1:]
	return settings[next%len(settings)]
}

// plus, minus and times stop at the ends of 64 bits.
func plus(a, b int64) int64 { return whole(a).add(whole(b)).clamped() }

func minus(a, b int64) int64 { return whole(a).sub(whole(b)).clamped() }

func times(a, b int64) int64 { return whole(a).mul(whole(b)).clamped() }

// simplest is the value nearest to 0.
func simplest(low, high int64) int64 { return min(max(0, low), high) }
