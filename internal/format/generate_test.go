package format_test

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/need"
)

func TestGeneratedInputsAreValid(t *testing.T) {
	need.Time(t)
	eachExample(t, func(t *testing.T, f *model.Format) {
		hints := generate.Hints{Numbers: []int64{7, 1e18}, Words: []string{"ab"}}
		g, seen := generate.New(f, 1, hints), map[string]bool{}
		for i := range 200 {
			size := generate.Size{Length: 1 + i/10, Values: 2000}
			if i%50 == 49 {
				size = generate.Size{Length: 3000, Values: 10_000, Reach: generate.Near}
			}
			in := random(t, g, size)
			for _, each := range []*read.Input{in, g.Mutate(in, nil)} {
				if each == nil {
					continue
				}
				err := read.Validate(f, each.Text)
				if err != nil || mustRead(t, f, string(each.Text)).Size != each.Size {
					t.Fatalf("%.200q: %v", each.Text, err)
				}
				seen[string(each.Text)] = true
			}
		}
		if len(seen) < 150 {
			t.Errorf("only %d different inputs", len(seen))
		}
	})
}

func TestASeedRepeatsItsInputs(t *testing.T) {
	eachExample(t, func(t *testing.T, f *model.Format) {
		batch := func(seed uint64) (all []byte) {
			g := generate.New(f, seed, generate.Hints{})
			for _, reach := range slices.Repeat([]generate.Reach{generate.Anywhere, generate.Near}, 10) {
				all = append(all, random(t, g, generate.Size{Length: 20, Values: 200, Reach: reach}).Text...)
			}
			return all
		}
		if first := batch(7); !bytes.Equal(first, batch(7)) || bytes.Equal(first, batch(8)) {
			t.Error("the seed doesn't decide")
		}
	})
}

func TestInputsReachTheirLengthAndNoMore(t *testing.T) {
	for _, name := range []string{
		"array", "exact sum", "permutation", "distinct", "increasing", "points", "tree", "simple graph", "cases",
		"area", "queries",
	} {
		g := generate.New(example(t, name), 1, generate.Hints{})
		for range 10 {
			full := random(t, g, generate.Size{Length: 300, Values: model.MaxValues, Reach: generate.Fully})
			small := random(t, g, generate.Size{Length: 5, Values: 2000})
			if full.Longest != 300 || small.Longest > 5 {
				t.Errorf("%s: lengths of %d and %d", name, full.Longest, small.Longest)
			}
		}
	}
}

func numbersOf(in *read.Input) (numbers []int) {
	for word := range strings.FieldsSeq(string(in.Text)) {
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, number)
	}
	return numbers
}

// degrees are those of the example "tree", rising.
func degrees(numbers []int) []int {
	counts := make([]int, numbers[0])
	for edge := range slices.Chunk(numbers[2:], 3) {
		counts[edge[0]-1]++
		counts[edge[1]-1]++
	}
	slices.Sort(counts)
	return counts
}

func TestInputsReachForWhatBreaksPrograms(t *testing.T) {
	for what, c := range map[string]struct {
		format string
		holds  func(n []int) bool
	}{
		"both bounds": {"array", func(n []int) bool { return slices.Contains(n, 1e9) && slices.Contains(n, -1e9) }},
		"huge ties":   {"array", func(n []int) bool { return n[0] == 3 && n[2] > 1e6 && n[2] < 1e9 && n[2] == n[4] }},

		"the source's constant": {"array", func(n []int) bool { return slices.Contains(n, 998244353) }},
		"a path":                {"tree", func(n []int) bool { return n[0] > 7 && slices.Max(degrees(n)) == 2 }},
		"a star":                {"tree", func(n []int) bool { return n[0] > 7 && slices.Max(degrees(n)) == n[0]-1 }},
		"a whole real":          {"reals", func(n []int) bool { return n[0] > 3 && n[len(n)-1] > 1 }},
		"edges both ways": {"acyclic graph", func(n []int) bool {
			return n[1] == 2 && n[2] < n[3] && n[4] > n[5]
		}},
		"a complete graph": {"simple graph", func(n []int) bool { return n[0] == 5 && n[1] == 10 }},
	} {
		g := generate.New(example(t, c.format), 1, generate.HintsIn([]byte("const int M = 998'244'353;")))
		isFound := false
		for i := 0; i < 2000 && !isFound; i++ {
			isFound = c.holds(numbersOf(random(t, g, generate.Size{Length: 1 + i%10, Values: 2000})))
		}
		if !isFound {
			t.Error("no input has", what)
		}
	}
}

func TestHints(t *testing.T) {
	got := generate.HintsIn([]byte(`x1 = 10**9 + 1_000 + (1 << 4) + 2e3 + 10**30; print("Yes", 'No', "two words")`))
	if fmt.Sprint(got) != "{[1000000000 1000 16 2000] [Yes No]}" {
		t.Error(got)
	}
}

// Narrowing must never rule out a valid input, so Every is held to a count by the validator alone.
func TestEveryInputIsReached(t *testing.T) {
	for _, bounds := range []string{
		"sum(a) = k", "sum(a) = 1", "sum(a*a) <= k + 1", "min(a) = k", "k < max(a)", "a is distinct", "a is sorted",
		"a is increasing\na <= k", "a is permutation", "a != k", "a * k = 2", "a / 2 = k", "k / a < 0", "a^2 <= n",
		"k^n >= a", "|a - k| = 1", "a <= index(a) - 1", "max(a, k) = 1", "n*k = sum(abs(a))",
		"a in {-1, 2}", "a in {k, 0}", "a % 2 = 1", "a % k = 0", "k % a = 1", "a is prime, increasing",
		"sum(a) % 3 = k", "a^2 + k^2 <= 5", "a^4 < 2", "a is prime",
		"a[1] = k", "a[2] > k", "a[k] = 0", "a[1] < a[n]", "a is permutation\na[n] = 1", "a[i] != a[i+1]",
		"a[i] + k <= a[i+1]", "|a[i] - a[i+1]| = k\na[n] = 0", "a[i+1] - a[i] < k", "a[i] = a[i+2]", "a is decreasing",
		"count(a, k) = 2", "count(a, 0) = count(a, 1)",
	} {
		f := parse(t, "n k\na[n]\n0 <= n <= 3\n-1 <= k, a <= 3\n"+bounds)
		valid := 0
		var extend func(text string, left int)
		extend = func(text string, left int) {
			if _, err := read.Read(f, []byte(text)); left == 0 && err == nil {
				valid++
			}
			for a := -1; a <= 3 && left > 0; a++ {
				extend(text+" "+strconv.Itoa(a), left-1)
			}
		}
		for nk := range 4 * 5 {
			extend(fmt.Sprintf("%d %d\n", nk/5, nk%5-1), nk/5)
		}
		if every, isAll := generate.Every(f, 5000); len(every) != valid || !isAll {
			t.Errorf("%s: %d inputs of %d", bounds, len(every), valid)
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for text, want := range map[string]int{
		"repeat 3\n u v\n1 <= u < v <= 4\nu v is tree":             16 * 6, // Cayley's 4², in any order
		"repeat 3\n u v\n1 <= u < v <= 4\nu v is simple":           6 * 5 * 4,
		"s\ns: (a|bc){1,3}":                                        2 + 4 + 8,
		"repeat 2\n one of\n  1 x\n  2\n0 <= x <= 2\nsum(x) = 1":   4,
		"s\ns: [()]{0,8}\ns is balanced":                           1 + 1 + 2 + 5 + 14, // Catalan's numbers
		"s\ns: [abc]{4}\ns[i] != s[i+1]\ns[4] = \"a\"":             2 * 2 * 2,
		"repeat 2\n s\ns: [.#S]{2}\ncount(s, \"S\") = 1":           4 * 8,
		"repeat 3\n u v\n1 <= u, v <= 3\nu v is acyclic, distinct": 6 * 6, // orders of vertices, and of edges
		"repeat 2\n u v\n1 <= u < v <= 4\nu v is forest":           6 * 5,
		"repeat t until 0\n a\n0 <= t, a <= 2":                     1 + 2 + 4,
		"x\nx is real(1)\n-0.55 < x < 0.5":                         10,
		"a b\na, b in {1, 10^18}":                                  4,
	} {
		if every, isAll := generate.Every(parse(t, text), 5000); len(every) != want || !isAll {
			t.Errorf("%q: %d", text, len(every))
		}
	}
	if _, isAll := generate.Every(example(t, "array"), 5000); isAll {
		t.Error("all arrays were listed")
	}
}

func BenchmarkFullSize(b *testing.B) {
	for _, name := range []string{"array", "permutation", "cases", "tree", "simple graph", "queries"} {
		for _, rows := range []int{20_000, 200_000} {
			f, size := example(b, name), generate.Size{Length: rows, Values: model.MaxValues, Reach: generate.Fully}
			g := generate.New(f, 1, generate.Hints{})
			b.Run(fmt.Sprint("generate/", name, "/", rows), func(b *testing.B) {
				for b.Loop() {
					random(b, g, size)
				}
			})
		}
	}
}

// BenchmarkSmallTests does what the search does for each small test.
func BenchmarkSmallTests(b *testing.B) {
	for _, name := range []string{"array", "cases", "tree", "queries", "area", "words"} {
		f := example(b, name)
		g := generate.New(f, 1, generate.HintsIn([]byte(`mod = 10**9 + 7; print("Yes", 42)`)))
		in := random(b, g, generate.Size{Length: 8, Values: 100, Reach: generate.Fully})
		for job, do := range map[string]func(i int){
			"random":   func(i int) { _, _ = g.Random(generate.Size{Length: 1 + i%10, Values: 100}) },
			"mutate":   func(int) { g.Mutate(in, nil) },
			"extremes": func(int) { in.Extremes() },
			"every":    func(int) { generate.Every(f, 2000) },
		} {
			b.Run(job+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					do(i)
				}
			})
		}
	}
}
