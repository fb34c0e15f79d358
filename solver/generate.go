package solver

import (
	"cmp"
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
func (s Shape) Largest() int { return cmp.Or(s.MaxN, HardLimit) }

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
