package aim

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upsolve/internal/need"
)

// The keys are held to the real table by a count of steps, so that no test races a clock.

// countOn returns the number that a command prints for each of the code's tests.
func countOn(t *testing.T, code *Code, formatText string, command ...string) (counts []int) {
	t.Helper()
	f := compiled(t, formatText)
	for _, collision := range code.Collisions(f, false) {
		run := exec.CommandContext(t.Context(), command[0], command[1:]...)
		run.Stdin = strings.NewReader(strings.Join(wordsOf(t, f, collision.Size()), " "))
		output, err := run.Output()
		if err != nil {
			t.Fatal(err)
		}
		count, _ := strconv.Atoi(strings.TrimSpace(string(output)))
		counts = append(counts, count)
	}
	return counts
}

// listsWalked follows a table's sizes on harmless keys, and prints how many millions of nodes lie in the lists that the
// real keys would fall into.
const listsWalked = `#include <cstdio>
#include <set>
#include <unordered_set>
#include <vector>
int main() {
  std::unordered_set<long long> table;
  %s
  std::set<long long> keys;
  std::vector<int> lists;
  long long key = 0, x, steps = 0;
  for (scanf("%%*d"); scanf("%%lld", &x) == 1;) {
    key %s x;
    bool isNew = keys.insert(key).second;
    table.insert(keys.size());
    if (lists.size() != table.bucket_count()) {
      lists.assign(table.bucket_count(), 0);
      for (long long each : keys) lists[table.bucket(each)]++;
    } else {
      lists[table.bucket(key)] += isNew;
    }
    steps += lists[table.bucket(key)];
  }
  printf("%%lld", steps / 1000000);
}`

func TestKeysCollideInGCC(t *testing.T) {
	need.Time(t)
	need.Tool(t, "g++")
	for name, c := range map[string]struct {
		setUp, sign, rule string
		leastMillions     int
	}{
		"plain":    {"", "=", "", 2000},
		"distinct": {"", "=", "\na is distinct", 300},
		"sums":     {"", "+=", "", 2000},
		"reserved": {"table.reserve(1 << 15); table.max_load_factor(0.25);", "=", "", 1000},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "table")
			if err := os.WriteFile(path+".cpp", fmt.Appendf(nil, listsWalked, c.setUp, c.sign), 0o600); err != nil {
				t.Fatal(err)
			}
			said, err := exec.CommandContext(t.Context(), "g++", "-o", path, path+".cpp").CombinedOutput()
			if err != nil {
				t.Fatalf("%s", said)
			}
			counts := countOn(t, Read([]byte("unordered_set "+c.setUp), false), wideArray+c.rule, path)
			if slices.Max(counts) < c.leastMillions {
				t.Errorf("%v millions of steps", counts)
			}
		})
	}
}

// Python doesn't tell where a key lies, so these are its tables as dictobject.c, setobject.c and PyPy's rordereddict.py
// have them. The last key is the one that is repeated.
func TestKeysCollideInPython(t *testing.T) {
	walk := func(keys []int64, size, run int64, firstShift int) (steps int) {
		slots := make([]int64, size)
		for _, key := range slices.Compact(keys) {
			steps = 0
		search:
			for slot, upper := key%size, key>>firstShift; ; slot, upper = (5*slot+1+upper)%size, upper>>5 {
				for next := slot; next == slot || next < slot+run && slot+run <= size; next++ {
					if steps++; slots[next] == 0 {
						slots[next] = key
						break search
					}
				}
			}
		}
		return steps
	}
	for _, high := range []string{"n", "10^18"} {
		f := compiled(t, "n\na[n]\n1 <= n <= 2*10^5\n1 <= a <= "+high)
		keysOf := func(code string) []int64 {
			return numbersOf(t, f, Read([]byte(code), true).Collisions(f, false)[0].Size())[1:]
		}
		// The size is the least at which the different keys fit.
		sizeFor := func(keys []int64, sizes ...int64) int64 {
			count := int64(len(slices.Compact(slices.Clone(keys))))
			return sizes[slices.IndexFunc(sizes, func(size int64) bool { return count <= size*2/3 })]
		}
		dict, set := keysOf("dict"), keysOf("set")
		for name, steps := range map[string]int{
			"CPython's dict": walk(slices.Clone(dict), sizeFor(dict, 1<<15, 1<<16, 1<<17, 1<<18), 1, 5),
			"PyPy's dict":    walk(slices.Clone(dict), sizeFor(dict, 1<<14, 1<<16, 1<<18), 1, 0),
			"CPython's set":  walk(slices.Clone(set), sizeFor(set, 1<<15, 1<<17, 1<<18), 10, 5),
		} {
			if steps < 30_000 || slices.Max(dict) > largestOwnHash {
				t.Errorf("%s, up to %s: %d steps", name, high, steps)
			}
		}
	}
}
