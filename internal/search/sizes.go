package search

import (
	"math/rand/v2"
	"slices"

	"upsolve/internal/format/generate"
)

// Small tests start tiny, where most mistakes show and every test is quick. They grow by one every
// few tests, up to the usual length.
const (
	testsAtALength = 8
	usualLength    = 12
	usualValues    = 2000 // the most in a test, over all of its lists
)

// Later, a few tests are longer. The first row that takes a test's number counts.
var longerTests = []struct {
	from, oneIn, remainder    int // of the test's number
	shortest, longest, values int
	reach                     generate.Reach
}{
	{from: 500, oneIn: 200, remainder: 7, shortest: 300, longest: 3000, values: 20_000, reach: generate.Near},
	{from: 150, oneIn: 30, remainder: 5, shortest: 30, longest: 300, values: usualValues},
	{from: 60, oneIn: 10, remainder: 1, shortest: 10, longest: 40, values: usualValues},
}

// These tests, which are of growing lengths, have every number at its upper bound.
var allHighTests = []int{12, 40, 61, 155}

const (
	// One test in so many puts its numbers at the ends of their ranges, each in another way.
	cornerOneIn, cornerRemainder, corners = 12, 4, 34
	// Every other one of the first tests has only small numbers: with slow programs, there may be time for no more.
	smallNumberTests, leastLargest = 40, 4
	// One test in so many goes past a size limit, in case that is too low.
	pastLimitOneIn = 16
)

// sizeOfSmallTest counts the tests from 1.
func sizeOfSmallTest(number int, limits *sizeLimits, random *rand.Rand) generate.Size {
	size := generate.Size{Values: usualValues, Ceilings: limits.inForce()}
	growth := number / testsAtALength
	shortest, longest := min(growth, 2)+1, min(2+growth, usualLength)
	for _, row := range longerTests {
		if number >= row.from && number%row.oneIn == row.remainder {
			shortest, longest, size.Values, size.Reach = row.shortest, row.longest, row.values, row.reach
			break
		}
	}
	size.Length = shortest + random.IntN(longest-shortest+1)
	switch {
	case slices.Contains(allHighTests, number):
		size.Corner = generate.AllHigh
	case number%cornerOneIn == cornerRemainder && number/cornerOneIn < corners:
		size.Corner = generate.AllHigh + generate.Corner(number/cornerOneIn)
	case number < smallNumberTests && number%2 == 1:
		size.Largest = uint64(leastLargest + number)
	case (number+1)%pastLimitOneIn == 0 && size.Ceilings != nil:
		size.Ceilings = limits.withOneRaised(number / pastLimitOneIn)
	}
	return size
}

// tinySize is for a reference that refuses most inputs: a few tiny numbers keep a promise by chance most often.
func tinySize(size generate.Size, random *rand.Rand) generate.Size {
	const longest, largest = 5, 12
	size.Length, size.Largest = 1+random.IntN(longest), uint64(leastLargest+random.IntN(largest-leastLargest+1))
	size.Corner, size.Reach = generate.NoCorner, generate.Anywhere
	return size
}
