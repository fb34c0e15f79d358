package aim

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/judge"
)

const (
	// Look-ups that walk fewer steps than this in all can't take a second.
	leastSteps = 50_000_000
	// A program may have a few keys of its own in the table, which must not make it grow.
	spareKeys = 8
)

// Collision is a test whose keys collide in one kind of hash table.
type Collision struct {
	Table judge.Table
	// LeastTime is what the look-ups take on the quickest judge, if the keys do collide; or 0 if that isn't known.
	LeastTime time.Duration

	keys generate.Keys
}

// Collisions returns the tests for the tables that the code names, if the format has room for their keys.
func (c *Code) Collisions(f *model.Format, isOnPyPy bool) (tests []Collision) {
	columns := generate.KeyColumns(f)
	if c.isPython {
		tests = c.pythonCollisions(isOnPyPy)
	} else {
		tests = c.gccCollisions(columns)
	}
	return slices.DeleteFunc(tests, func(test Collision) bool {
		return !slices.ContainsFunc(columns, func(column generate.Column) bool { return test.keys(column) != nil })
	})
}

// asRunningSums is for a program whose keys are the sums of a list's beginnings.
func asRunningSums(keys generate.Keys) generate.Keys {
	return func(column generate.Column) []int64 {
		if column.MustDiffer || column.Low > 1 || column.High < 1 {
			return nil
		}
		// A smaller table needs smaller steps.
		for count := column.Rows; count > 0; count /= 2 {
			top := min(exact.Times(column.High, int64(count)), math.MaxInt64/2)
			sums := keys(generate.Column{Rows: count + 1, High: top, MustDiffer: true})
			if sums == nil {
				break
			}
			steps := make([]int64, column.Rows)
			for i := range steps {
				steps[i] = sums[i%count+1] - sums[i%count]
			}
			if slices.Min(steps) >= column.Low && slices.Max(steps) <= column.High {
				return steps
			}
		}
		return nil
	}
}

// Size is that of the test.
func (c Collision) Size() generate.Size { return sizeWith(c.keys) }

// Control is the size of its twin, whose keys are equal and ordered in the same way, and lie anywhere. A program that
// is slow on both is not slow for its table's sake.
func (c Collision) Control() generate.Size {
	return sizeWith(func(column generate.Column) []int64 {
		keys := c.keys(column)
		if keys == nil {
			return nil
		}
		different := slices.Compact(slices.Sorted(slices.Values(keys)))
		low, random := max(column.Low, 0), rand.New(rand.NewPCG(1, 1))
		step := max(min(exact.Minus(column.High, low), largestOwnHash)/int64(len(different)), 1)
		scattered := make([]int64, len(different))
		for i := range scattered {
			scattered[i] = low + int64(i)*step + random.Int64N(step)
		}
		for i, key := range keys {
			rank, _ := slices.BinarySearch(different, key)
			keys[i] = scattered[rank]
		}
		return keys
	})
}

func sizeWith(keys generate.Keys) generate.Size {
	size := generate.FullSize
	size.IsOneCase, size.Keys = true, keys
	return size
}
