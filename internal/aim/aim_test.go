package aim

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/judge"
)

const wideArray = "n\na[n]\n1 <= n <= 2*10^5\n1 <= a <= 10^9"

func compiled(t *testing.T, text string) *model.Format {
	t.Helper()
	f, err := format.Compile([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wordsOf(t *testing.T, f *model.Format, size generate.Size) []string {
	t.Helper()
	in, err := generate.New(f, 1, generate.Hints{}).Random(size)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(in.Text))
}

func numbersOf(t *testing.T, f *model.Format, size generate.Size) (numbers []int64) {
	t.Helper()
	for _, word := range wordsOf(t, f, size) {
		number, _ := strconv.ParseInt(word, 10, 64)
		numbers = append(numbers, number)
	}
	return numbers
}

func TestConstants(t *testing.T) {
	for code, want := range map[string][]int64{
		"const int N = 1e5 + 5, UNUSED = 77; int a[2 * N];":     {200010},
		"#define INF 0x3f3f3f3f\r\nint f() { return -INF; }":    {0x3f3f3f3f},
		"x = x % (int)1e9 + 70; y = (long long)1e9 + 7 < x;":    {1e9, 70, 1e9 + 7},
		"if (x > (1LL << 40) - 1 && y < 100 + 20 * x) f(1'000)": {1<<40 - 1, 100, 20, 1000},
		"int best = 500; best = f(best); // 600\nputs(\"700\")": {500},
		"f(1 << 999, 50 / 0, 1e300, 0.5, 12)":                   {999, 50},
		"# Python\nM = 10**9 + 7\nprint(x % M, 2**20 // 4)":     {1e9 + 7, 1 << 18},
		strings.Repeat("(", 10_000) + "15":                      {15},
	} {
		if got := Read([]byte(code), strings.HasPrefix(code, "# Python")).Constants(); !slices.Equal(got, want) {
			t.Errorf("%.60q: %v", code, got)
		}
	}
}

func TestTypesGiveTheirWidths(t *testing.T) {
	f := compiled(t, "n\na[n]\n1 <= n <= 2*10^5\n1 <= a <= 10^18")
	for code, want := range map[string][]int64{
		"unsigned short a;": {1 << 16}, "short a; float word;": {1 << 15, 1 << 24}, "var a: Word;": {1 << 16},
		"int8_t a; // short": {1 << 7}, "# Python\nint(a) // b": nil, "# Python\nint(a / b)": {1 << 53},
	} {
		var got []int64
		for _, aim := range Read([]byte(code), strings.HasPrefix(code, "# Python")).Bands(f) {
			got = append(got, aim.Number)
		}
		if got = slices.Compact(slices.Sorted(slices.Values(got))); !slices.Equal(got, want) {
			t.Errorf("%q: %v", code, got)
		}
	}
}

func TestEachAimIsMetExactly(t *testing.T) {
	for _, text := range []string{
		"t\nrepeat t\n  n k\n  a[n]\n1 <= t <= 100\n1 <= k <= n <= 5000\nsum(n) <= 5000\n1 <= a <= n",
		"t\nrepeat t\n  n k\n  a[n]\n1 <= t <= 100\n1 <= n <= 5000\n0 <= k <= 10^9\n-1000 <= a <= 1000",
	} {
		f, met := compiled(t, text), map[generate.Measure]bool{}
		for _, aim := range Read([]byte("f(300)"), false).Bands(f) {
			numbers := numbersOf(t, f, aim.Size(f))
			want, values := aim.Number+aim.Past, numbers[3:]
			counts, sum := map[int64]int64{}, int64(0)
			for _, value := range values {
				counts[value]++
				sum += value
			}
			hasValue := map[string]bool{"n": numbers[1] == want, "k": numbers[2] == want, "a": counts[want] > 0}
			isMet := map[generate.Measure]bool{
				generate.Value:   hasValue[aim.Cell.Name],
				generate.Count:   slices.ContainsFunc(values, func(value int64) bool { return counts[value] == want }),
				generate.Variety: int64(len(counts)) == want,
				generate.Sum:     sum == want || aim.Number < 0 && sum == aim.Number-aim.Past,
			}[aim.Measure]
			if !isMet || numbers[0] != 1 || len(values) > 1000 {
				t.Errorf("%s, measure %d, at %d: %.8v", aim.Cell.Name, aim.Measure, want, numbers[:4])
			}
			met[aim.Measure] = true
		}
		if len(met) != 4 {
			t.Errorf("only the measures %v", met)
		}
	}
}

func TestAimsAtWordsAndAtTheSideOfAGrid(t *testing.T) {
	f := compiled(t, "n m\nrepeat n\n  s\n1 <= n, m <= 1000\ns: [ab]{m}")
	for _, aim := range generate.AimsAt(f, 256, false) {
		words := wordsOf(t, f, aim.Size(f))
		first := []byte(words[2])
		isMet := map[string]bool{"n": words[0] == "256", "m": words[1] == "256", "s": len(first) == 256}[aim.Cell.Name]
		if aim.Measure == generate.Count {
			isMet = bytes.Count(first, []byte("a")) == 256 || bytes.Count(first, []byte("b")) == 256
		}
		if !isMet {
			t.Errorf("%s, measure %d: %v", aim.Cell.Name, aim.Measure, words[:2])
		}
	}
}

func TestOnlyNamedTablesWithRoomAreAimedAt(t *testing.T) {
	for _, c := range []struct {
		code, format string
		want         []judge.Table
	}{
		{"std::unordered_set<int> s;", wideArray, []judge.Table{judge.UnorderedMap}},
		{"gp_hash_table<int, int> s;", wideArray, []judge.Table{judge.GpHashTable}},
		{"map<int, int> s{}; // not unordered_map", wideArray, nil},
		{"unordered_set<int> s;", "n\na[n]\n1 <= n <= 2000\n1 <= a <= 10^9", nil},
		{"unordered_set<int> s;", "n\na[n]\n1 <= n <= 10^5\n-10^9 <= a <= 100", nil},
		{"# Python\nc = Counter(a)", wideArray, []judge.Table{judge.Dict}},
		{"# Python\nc = set(a)", wideArray, []judge.Table{judge.Set}},
		{"# Python\nprint(f'{a} dict')", wideArray, nil},
	} {
		var got []judge.Table
		code := Read([]byte(c.code), strings.HasPrefix(c.code, "# Python"))
		for _, collision := range code.Collisions(compiled(t, c.format), false) {
			got = append(got, collision.Table)
		}
		if !slices.Equal(slices.Compact(got), c.want) {
			t.Errorf("%q: %v", c.code, got)
		}
	}
}

func TestAControlHasTheSameOrderAndTies(t *testing.T) {
	f := compiled(t, "n\na[n]\n1 <= n <= 50000\n1 <= a <= 10^9")
	collision := Read([]byte("unordered_map"), false).Collisions(f, false)[0]
	keys, control := numbersOf(t, f, collision.Size())[1:], numbersOf(t, f, collision.Control())[1:]
	ranks := func(values []int64) (ranks []int) {
		different := slices.Compact(slices.Sorted(slices.Values(values)))
		for _, value := range values {
			rank, _ := slices.BinarySearch(different, value)
			ranks = append(ranks, rank)
		}
		return ranks
	}
	if !slices.Equal(ranks(keys), ranks(control)) || slices.Equal(keys, control) {
		t.Errorf("%v and %v", keys[:5], control[:5])
	}
}
