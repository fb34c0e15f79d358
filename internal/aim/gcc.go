package aim

import (
	"slices"

	"upsolve/internal/aim/buckets"
	"upsolve/internal/format/exact"
	"upsolve/internal/format/generate"
)

// chained is GCC's unordered_map. An integer is its own hash, and the keys that are equal modulo the number of buckets
// share one list, which every look-up walks.
type chained struct {
	firstBuckets func(rows int) int64 // from which it doubles
	load         float64              // the most keys for each bucket
}

// What GCC's tables grow from, by its version. The sizes then pass through 172933, 107897 and 126271.
const (
	firstBucketsSince10 = 13
	firstBucketsOf7     = 17
	firstBucketsOf6     = 23
)

func chainedFrom(first int64) chained {
	return chained{firstBuckets: func(int) int64 { return first }, load: 1}
}

// keys picks the size of the table at which the look-ups walk furthest in all, and has just enough different keys to
// reach it. A narrow range has few multiples of a large size, so that is seldom the last.
func (t chained) keys(column generate.Column) []int64 {
	low := max(column.Low, 0)
	width, rows := exact.Minus(column.High, low), int64(column.Rows)
	var bestSize, bestCount, mostSteps int64
	for size, held := buckets.AtLeast(t.firstBuckets(column.Rows)), int64(0); held < rows && size > 0; {
		room := int64(float64(size) * t.load)
		multiples, count, lookUps := width/size, min(room-spareKeys, rows), rows-held
		if column.MustDiffer {
			lookUps = count - held
		} else {
			count = min(count, max(multiples, held+spareKeys))
		}
		if steps := lookUps * min(multiples, count) / 2; steps > mostSteps && count > held {
			bestSize, bestCount, mostSteps = size, count, steps
		}
		size, held = buckets.AtLeast(2*size), room
	}
	if mostSteps < leastSteps {
		return nil
	}
	// The keys take turns at as few lists as the range allows, so that all of those are long.
	keys, multiples := make([]int64, rows), width/bestSize
	lists := (bestCount-1)/multiples + 1
	if column.MustDiffer {
		bestCount = rows
	}
	for i := range keys {
		key := int64(i) % bestCount
		depth := key / lists
		keys[i] = low + depth%multiples*bestSize + depth/multiples*lists + key%lists
	}
	return keys
}

// reserved returns the tables that the code gives a size of its own. A variable in that is taken for the list's length.
func (c *Code) reserved() (tables []chained) {
	const most = 2
	load := c.loadFactor()
	var sizes []int64
	for place, word := range c.words {
		isSized := word == "reserve" || word == "rehash" || c.isTableDeclaredAt(place)
		if !isSized || c.at(place+1) != "(" {
			continue
		}
		// The load counts only if it is set first.
		isLoadSet := word == "reserve" && slices.Contains(c.words[:place], "max_load_factor")
		first := func(rows int) int64 {
			size, _ := c.evaluate(place+2, 0, new(exact.Of(rows)))
			if isLoadSet {
				return int64(float64(min(size.Clamped(), 1<<40)) / load)
			}
			return size.Clamped()
		}
		if sample := first(1000); sample > 0 && !slices.Contains(sizes, sample) && len(tables) < most {
			sizes, tables = append(sizes, sample), append(tables, chained{first, load})
		}
	}
	if tables == nil && load != 1 {
		return []chained{{chainedFrom(firstBucketsSince10).firstBuckets, load}}
	}
	return tables
}

// isTableDeclaredAt reports whether the word is the name in a declaration such as unordered_set<int> seen.
func (c *Code) isTableDeclaredAt(place int) bool {
	const longestType = 12
	before := c.words[max(place-longestType, 0):place]
	return c.at(place-1) == ">" && slices.ContainsFunc(before, func(word string) bool {
		return word == "unordered_map" || word == "unordered_set"
	})
}

// probedKeys is for gp_hash_table, where a key that finds its slot taken tries the next. They fill one long stretch of
// slots, and the rest start at its beginning, as they differ from its first key by a multiple of the table's size.
func probedKeys(column generate.Column) []int64 {
	low, stretch := max(column.Low, 0), int64(column.Rows/2)
	size := int64(1)
	for size <= 2*int64(column.Rows) {
		size *= 2
	}
	laps := exact.Minus(exact.Minus(column.High, low), stretch) / size
	if laps < 1 || stretch*stretch < leastSteps {
		return nil
	}
	keys := make([]int64, column.Rows)
	for i := range keys {
		switch late := int64(i) - stretch; {
		case late < 0:
			keys[i] = low + int64(i)
		case column.MustDiffer:
			keys[i] = low + (1+late%laps)*size + late/laps
		default:
			keys[i] = low + size
		}
	}
	return keys
}
