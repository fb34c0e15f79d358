package aim

import (
	"slices"
	"strconv"
	"time"

	"upsolve/internal/aim/buckets"
	"upsolve/internal/format/exact"
	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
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

func (c *Code) gccCollisions(columns []generate.Column) (tests []Collision) {
	const quickestStep = time.Nanosecond // a division, and a load that waits for the one before
	addChained := func(table chained) {
		test := Collision{Table: judge.UnorderedMap, keys: table.keys}
		for _, column := range columns {
			test.LeastTime = max(test.LeastTime, time.Duration(table.fillingFor(column).steps)*quickestStep)
		}
		tests = append(tests, test)
	}
	if c.hasAny("unordered_map unordered_set unordered_multimap unordered_multiset") {
		for _, table := range append(c.reserved(), chainedFrom(firstBucketsSince10)) {
			addChained(table)
			tests = append(tests, Collision{Table: judge.UnorderedMap, keys: asRunningSums(table.keys)})
		}
		addChained(chainedFrom(firstBucketsOf7))
		addChained(chainedFrom(firstBucketsOf6))
	}
	if c.hasAny("gp_hash_table") {
		tests = append(tests, Collision{Table: judge.GpHashTable, keys: probedKeys})
	}
	return tests
}

// filling is a size of the table, and how many different keys take it there.
type filling struct {
	size, count int64
	steps       int64 // that the look-ups walk in all, at the least
}

// fillingFor picks the size at which the look-ups walk furthest. A narrow range has few multiples of a large size, so
// that is seldom the last.
func (t chained) fillingFor(column generate.Column) (best filling) {
	width, rows := exact.Minus(column.High, max(column.Low, 0)), int64(column.Rows)
	for size, held := buckets.AtLeast(t.firstBuckets(column.Rows)), int64(0); held < rows && size > 0; {
		room := int64(float64(size) * t.load)
		multiples := min(width/size, rows)
		f := filling{size: size, count: min(room-spareKeys, rows)}
		f.steps = (f.count - held) * min(multiples, f.count) / 2
		if !column.MustDiffer {
			f.count = min(f.count, held+multiples, (held+rows)/2)
			f.steps = (rows - f.count) * (f.count - held)
		}
		if f.steps > best.steps && f.count > held {
			best = f
		}
		size, held = buckets.AtLeast(2*size), room
	}
	return best
}

func (t chained) keys(column generate.Column) []int64 {
	f, low := t.fillingFor(column), max(column.Low, 0)
	if f.steps < leastSteps {
		return nil
	}
	keys, multiples := make([]int64, column.Rows), (column.High-low)/f.size
	lists := (f.count-1)/multiples + 1
	for i := range int64(column.Rows) {
		switch depth := i / lists; {
		case column.MustDiffer: // they take turns at as few lists as the range allows, so that all of those are long
			keys[i] = low + depth%multiples*f.size + depth/multiples*lists + i%lists
		case i == 0 || i >= f.count: // the first key lies behind all that came after the table had last grown
			keys[i] = low
		case f.count-i <= multiples:
			keys[i] = low + (f.count-i)*f.size
		default: // it only makes the table grow
			keys[i] = low + i
		}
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

// loadFactor returns what the code gives to max_load_factor, or 1.
func (c *Code) loadFactor() float64 {
	const least, most = 0.01, 100
	place := slices.Index(c.words, "max_load_factor")
	word := c.at(place + 2)
	if word != "" && word[len(word)-1] == 'f' {
		word = word[:len(word)-1]
	}
	if load, err := strconv.ParseFloat(word, 64); place >= 0 && err == nil && least <= load && load <= most {
		return load
	}
	return 1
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
