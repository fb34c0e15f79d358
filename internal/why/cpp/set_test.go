package cpp_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"upsolve/internal/grammar/grammartest"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/process"
	"upsolve/internal/runfiles"
	"upsolve/internal/toolchain"
	"upsolve/internal/toolchain/toolchaintest"
	"upsolve/internal/why/cpp"
	"upsolve/internal/why/mutant"
)

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	os.Exit(m.Run())
}

// compiled is a set, with what its runtime has seen.
type compiled struct {
	mutant.Set
	t              *testing.T
	code           string
	builds         int
	runs, timeOuts int
}

func compile(t *testing.T, name, code string) *compiled {
	t.Helper()
	return compileWith(t, toolchaintest.Builder(t, name), name, code)
}

func compileWith(t *testing.T, build judge.Builder, name, code string) *compiled {
	t.Helper()
	c := &compiled{t: t, code: code}
	watch := func(variant judge.Variant) (judge.Built, error) {
		built, err := build(variant)
		run := built.Run
		c.builds++
		built.Run = func(call judge.Call) (judge.Result, error) {
			result, err := run(call)
			c.runs++
			if result.Verdict == judge.TimeOut {
				c.timeOuts++
			}
			return result, err
		}
		return built, err
	}
	set, err := cpp.New(t.Context(), mutant.Program{Code: code, Language: language.OfFile(name).ID,
		Parser: grammartest.Parser(t), Build: watch, Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	c.Set = set
	return c
}

// try runs the edit that puts a text in place of another.
func (c *compiled) try(old, changed, input string) mutant.Outcome {
	c.t.Helper()
	wanted := strings.Replace(c.code, old, changed, 1)
	edit := slices.IndexFunc(c.Edits(), func(e mutant.Edit) bool { return e.Apply(c.code) == wanted })
	if edit < 0 && old != changed {
		c.t.Fatalf("no edit gives %s", changed)
	}
	outcomes, err := c.Run(c.t.Context(), []mutant.Trial{{Edit: edit, Input: []byte(input), Time: time.Second}})
	if err != nil {
		c.t.Fatal(err)
	}
	return outcomes[0]
}

func sample(t *testing.T, name string) string {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

func TestEditsRunAsTheirTextsWould(t *testing.T) {
	need.Time(t)
	c := compile(t, "a.cpp", sample(t, "contest.cpp"))
	for _, edit := range []struct{ old, changed, want string }{
		{"", "", "9 3 2 4 1410065408\n"},
		{"rep(i, 1, n)", "rep(i, 1, n - 1)", "9 3 1 4 1410065408\n"},
		{"x > y", "x < y", "1 3 2 4 1410065408\n"},
		{"MOD = 11", "MOD = 10", "9 4 2 4 1410065408\n"},
		{"BASE 4", "BASE 5", "9 3 2 5 1410065408\n"},
		{"rises = 0", "rises = 1", "9 3 3 4 1410065408\n"},
		{"int square", "ll square", "9 3 2 4 10000000000\n"},
		{"sum += x;", "sum -= x;", "9 -3 2 4 1410065408\n"},
	} {
		if got := c.try(edit.old, edit.changed, "3\n1 4 9\n"); string(got.Output) != edit.want || got.HasFailed {
			t.Errorf("%s: got %q", edit.changed, got.Output)
		}
	}
	if c.builds != 1 {
		t.Errorf("it took %d builds", c.builds)
	}
}

const counting = `#include <stdio.h>
int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
int main() {
  int n, i, sum;
  scanf("%d", &n);
  for (i = 0; i < n; i++)
    sum += depth(i);
  if (n > 5)
    puts("large");
  printf("%d", sum);
}
`

func TestRunawaysAreStoppedByTheirSteps(t *testing.T) {
	c := compile(t, "a.c", counting)
	for old, changed := range map[string]string{"i++": "i--", "n - 1": "n", "i < n": "0 < n"} {
		if !c.try(old, changed, "3").HasFailed || c.timeOuts > 0 {
			t.Errorf("%s wasn't stopped, or only by the clock", changed)
		}
	}
	if got := c.try("sum;", "sum = 0;", "2000"); string(got.Output) != "large\n1999000" {
		t.Errorf("as much work as the program's own gave %q", got.Output)
	}
}

func TestAFixMayDoFarMoreWork(t *testing.T) {
	c := compile(t, "a.c", `#include <stdio.h>
int main() { int n, count = 0; scanf("%d", &n); if (n < 0) while (n--) count++; printf("%d", count); }`)
	for range 10 {
		c.try("n < 0", "n > 0", "1")
	}
	if got := c.try("n < 0", "n > 0", "200000"); string(got.Output) != "200000" {
		t.Errorf("got %q", got.Output)
	}
}

func TestOnlyWhatIsReachedIsCoveredAndRun(t *testing.T) {
	c := compile(t, "a.c", counting)
	covers, err := c.Cover(t.Context(), [][]byte{[]byte("0"), []byte("6")})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(covers[0], []int{4, 5, 6, 8, 10}) || !slices.Equal(covers[1], []int{2, 4, 5, 6, 7, 8, 9, 10}) {
		t.Errorf("got %v", covers)
	}
	if got, own := c.try("n - 1", "n", "0"), c.try("", "", "0"); !slices.Equal(got.Output, own.Output) || c.runs != 2 {
		t.Errorf("got %q in %d runs", got.Output, c.runs)
	}
}

func TestCoverAloneNeedsNoEdits(t *testing.T) {
	set, err := cpp.New(t.Context(), mutant.Program{Code: counting, Language: language.C, IsForCover: true,
		Parser: grammartest.Parser(t), Build: toolchaintest.Builder(t, "a.c")})
	if err != nil {
		t.Fatal(err)
	}
	covers, err := set.Cover(t.Context(), [][]byte{[]byte("6")})
	if err != nil || len(set.Edits()) > 0 || !slices.Contains(covers[0], 9) {
		t.Errorf("got %d edits, the lines %v and %v", len(set.Edits()), covers, err)
	}
}

func TestConditionsThatGoOneWay(t *testing.T) {
	const code = `#include <stdio.h>
#define twice(x) ((x) + (x))
int main() {
  int n, sizes[1 ? 2 : 3];
  scanf("%d", &n);
  int m = n < 900 ? twice(n ? 1 : 2) : 0;
  if (n > 1) m++;
  else if (n > 5) m--;
  while (n < 0) if (m) n++;
}`
	set, err := cpp.New(t.Context(), mutant.Program{Code: code, Language: language.C, IsForCover: true,
		Parser: grammartest.Parser(t), Build: toolchaintest.Builder(t, "a.c")})
	if err != nil {
		t.Fatal(err)
	}
	lines, err := set.OneSided(t.Context(), [][]byte{[]byte("0"), []byte("6")})
	if err != nil || !slices.Equal(lines, []int{6, 8}) {
		t.Errorf("got %v, %v", lines, err)
	}
}

func TestFilesInPlaceOfStreams(t *testing.T) {
	need.Tool(t, "gcc")
	variants := toolchain.VariantsOf(t.Context(), filepath.Join(t.TempDir(), "a.c"), toolchain.Options{
		Limits: process.Limits{Time: time.Minute, Memory: 256 << 20},
		Files:  runfiles.Rules{Input: "input.txt", Output: "output.txt"}})
	defer variants.Close()
	c := compileWith(t, variants.Build, "a.c", `#include <stdio.h>
int main() {
  freopen("input.txt", "r", stdin);
  freopen("output.txt", "w", stdout);
  int n;
  scanf("%d", &n);
  printf("%d", n * 3);
}`)
	if got := c.try("* 3", "* 4", "5"); string(got.Output) != "20" {
		t.Errorf("got %q", got.Output)
	}
}

func TestIllTypedEditsCostOneBuild(t *testing.T) {
	// Nothing says that next takes a variable.
	c := compile(t, "a.c", `#include <stdio.h>
#define next(unused, x) (++x)
int main() { int n = 1; printf("%d", next(0, n) * 3); }`)
	if got := c.try("* 3", "* 4", ""); string(got.Output) != "8" || c.builds != 2 {
		t.Errorf("got %q after %d builds", got.Output, c.builds)
	}
}

func TestCodeThatIsMisreadStillRuns(t *testing.T) {
	c := compile(t, "a.c", `#include <stdio.h>
int main() { int a = 2; puts("x"); int __up_at = a; return __up_at - a; }`)
	if got := c.try("", "", ""); string(got.Output) != "x\n" || len(c.Edits()) > 0 {
		t.Errorf("got %q and %d edits", got.Output, len(c.Edits()))
	}
}
