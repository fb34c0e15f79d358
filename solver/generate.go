package solver

import (
	"math/bits"
	"strconv"
	"strings"
)

// Shape is a kind of generated test. Links name tests by shape, size and seed, so what a shape
// makes of those must never change.
type Shape struct {
	Name string
	MaxN int // the most values that it admits; HardLimit if zero
	// Make returns a valid input of n values, within the judge's limits if n is.
	Make func(n int, random *Random) Input
}

// Largest returns the most values that the shape admits.
func (s Shape) Largest() int {
	if s.MaxN == 0 {
		return HardLimit
	}
	return s.MaxN
}

// Shape finds a shape by its name.
func (p *Problem) Shape(name string) (Shape, bool) {
	for _, shape := range p.Shapes {
		if shape.Name == name {
			return shape, true
		}
	}
	return Shape{}, false
}

// Recipe names a generated test.
type Recipe struct {
	Shape string
	N     int // the number of values
	Seed  uint32
}

// String gives the recipe as links have it: "random.10.1".
func (r Recipe) String() string {
	return r.Shape + "." + strconv.Itoa(r.N) + "." + strconv.FormatUint(uint64(r.Seed), 10)
}

// ParseRecipe reads what [Recipe.String] wrote.
func ParseRecipe(text string) (Recipe, bool) {
	parts := strings.Split(text, ".")
	if len(parts) != 3 {
		return Recipe{}, false
	}
	n, badN := strconv.ParseUint(parts[1], 10, 31)
	seed, badSeed := strconv.ParseUint(parts[2], 10, 32)
	return Recipe{Shape: parts[0], N: int(n), Seed: uint32(seed)}, badN == nil && badSeed == nil
}

// Admits reports whether the problem has the recipe's shape at the recipe's size.
func (p *Problem) Admits(recipe Recipe) bool {
	shape, found := p.Shape(recipe.Shape)
	return found && recipe.N >= 1 && recipe.N <= shape.Largest()
}

// Generate makes the test of a recipe that the problem admits.
func (p *Problem) Generate(recipe Recipe) Input {
	shape, _ := p.Shape(recipe.Shape)
	return shape.Make(recipe.N, NewRandom(recipe.Seed))
}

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
