package exact

import (
	"math"
	"math/bits"
	"slices"
)

// Sieve is a set of 64-bit integers.
type Sieve interface {
	// Next returns the first member that is met from a number on, upwards if the step is 1 and downwards if it is -1.
	Next(from, step int64) (member int64, isFound bool)
	Has(n int64) bool
}

// Nearest returns a member of a range: the first from the wanted number upwards, or else downwards.
func Nearest(s Sieve, want, low, high int64) (member int64, isFound bool) {
	member, isFound = s.Next(want, 1)
	if isFound && member <= high {
		return member, true
	}
	member, isFound = s.Next(want, -1)
	return member, isFound && member >= low
}

// After is Next for the members beyond a number. A nil sieve has every integer.
func After(s Sieve, n, step int64) (member int64, isFound bool) {
	switch {
	case step > 0 && n == math.MaxInt64, step < 0 && n == math.MinInt64:
		return 0, false
	case s == nil:
		return n + step, true
	default:
		return s.Next(n+step, step)
	}
}

// Members is a sieve that lists its members, rising.
type Members []int64

// Has is Sieve's.
func (m Members) Has(n int64) bool {
	_, isFound := slices.BinarySearch(m, n)
	return isFound
}

// Next is Sieve's.
func (m Members) Next(from, step int64) (member int64, isFound bool) {
	i, isMember := slices.BinarySearch(m, from)
	if !isMember && step < 0 {
		i--
	}
	if i < 0 || i == len(m) {
		return 0, false
	}
	return m[i], true
}

// Between returns those of a range.
func (m Members) Between(low, high int64) Members {
	first, _ := slices.BinarySearch(m, low)
	end, isMember := slices.BinarySearch(m, high)
	if isMember {
		end++
	}
	return m[first:max(first, end)]
}

// Divisors returns the divisors of a positive number that are at most a limit, and what each of them leaves.
func Divisors(n, limit int64) (divisors Members) {
	for d := int64(1); d <= limit && d*d <= n; d++ {
		if n%d == 0 {
			divisors = append(divisors, d, n/d)
		}
	}
	slices.Sort(divisors)
	return slices.Compact(divisors)
}

// Residues is the sieve of the numbers that leave one remainder. The modulus is positive.
type Residues struct{ Modulus, Remainder int64 }

// Has is Sieve's.
func (r Residues) Has(n int64) bool { return Of(n).Mod(Of(r.Modulus)).small == r.Remainder }

// Next is Sieve's.
func (r Residues) Next(from, step int64) (member int64, isFound bool) {
	gap := Of(r.Remainder).Sub(Of(from)).Mul(Of(step)).Mod(Of(r.Modulus))
	next := Of(from).Add(gap.Mul(Of(step)))
	return next.small, !next.IsBig()
}

// Both is the sieve of what two others have in common. Its Next gives up where that is very rare.
type Both [2]Sieve

// Has is Sieve's.
func (b Both) Has(n int64) bool { return b[0].Has(n) && b[1].Has(n) }

// Next is Sieve's.
func (b Both) Next(from, step int64) (member int64, isFound bool) {
	const tries = 300
	for range tries {
		member, isFound = b[0].Next(from, step)
		if isFound {
			from, isFound = b[1].Next(member, step)
		}
		if !isFound || from == member {
			return member, isFound
		}
	}
	return 0, false
}

// Primes is the sieve of the prime numbers.
type Primes struct{}

// Next is Sieve's.
func (p Primes) Next(from, step int64) (member int64, isFound bool) {
	if step > 0 {
		from = max(from, 2)
	}
	for ; from >= 2; from += step { // past the last int64 it is negative
		if p.Has(from) {
			return from, true
		}
	}
	return 0, false
}

// Has is Miller and Rabin's test, with bases that are known to make it exact. That of math/big is many times slower.
func (Primes) Has(n int64) bool {
	for _, small := range [...]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 61} {
		if n < 2 || n%small == 0 {
			return n == small
		}
	}
	bases := []uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}
	if n <= math.MaxUint32 {
		bases = []uint64{2, 7, 61}
	}
	return !slices.ContainsFunc(bases, func(base uint64) bool { return provesComposite(base, uint64(n)) })
}

func provesComposite(base, n uint64) bool {
	twos := bits.TrailingZeros64(n - 1)
	power := uint64(1)
	for exponent := (n - 1) >> twos; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power = productModulo(power, base, n)
		}
		base = productModulo(base, base, n)
	}
	if power == 1 {
		return false
	}
	for range twos {
		if power == n-1 {
			return false
		}
		power = productModulo(power, power, n)
	}
	return true
}

func productModulo(a, b, modulus uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return bits.Rem64(high, low, modulus)
}
