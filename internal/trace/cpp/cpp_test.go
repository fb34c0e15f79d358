package cpp_test

import (
	"errors"
	"fmt"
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
	"upsolve/internal/trace"
	"upsolve/internal/trace/cpp"
	"upsolve/internal/trace/wire"
)

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	os.Exit(m.Run())
}

func program(t *testing.T, name, code string) wire.Program {
	t.Helper()
	need.Time(t)
	t.Parallel()
	return wire.Program{
		Code: code, Language: language.OfFile(name).ID, Parser: grammartest.Parser(t),
		Build: toolchaintest.Builder(t, name), Time: time.Minute,
	}
}

func tracer(t *testing.T, p wire.Program) judge.Runner {
	t.Helper()
	run, err := cpp.Build(p)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func record(t *testing.T, run judge.Runner, failure *judge.Failure) *trace.Trace {
	t.Helper()
	recorded, err := trace.RecordWith(t.Context(), run, failure)
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

// deeds returns what the steps on a line have done, or on any line for 0.
func deeds(recorded *trace.Trace, line int) (all []string) {
	for _, step := range recorded.Steps {
		if line != 0 && step.Line != line {
			continue
		}
		for _, call := range step.Calls {
			all = append(all, "call "+call.Name)
		}
		for _, change := range step.Changes {
			if change.IsGone {
				all = append(all, change.Name+" is gone")
			} else {
				all = append(all, change.Name+" = "+trace.Show(change.Value))
			}
		}
		if step.Returns != nil {
			all = append(all, "returns "+trace.Show(*step.Returns))
		}
		if step.Output != "" {
			all = append(all, fmt.Sprintf("prints %q", step.Output))
		}
	}
	return all
}

func output(recorded *trace.Trace) (all string) {
	for _, step := range recorded.Steps {
		all += step.Output
	}
	return all
}

// In these programs, a comment that starts with //> says what its line does, and which variables it does not show.
func TestLinesDoWhatTheirCommentsSay(t *testing.T) {
	for name, want := range map[string]struct {
		builds  int
		globals string
	}{
		"values.cpp":  {1, "cnt dp total g word grid"},
		"flow.cpp":    {1, "calls y1 text top steps map table"},
		"refused.cpp": {2, ""},
		"plain.c":     {1, ""},
	} {
		t.Run(name, func(t *testing.T) {
			code, err := os.ReadFile(filepath.Join("testdata", name))
			if err != nil {
				t.Fatal(err)
			}
			p, builds := program(t, name, string(code)), 0
			build, failure := p.Build, &judge.Failure{Input: []byte("2 3\n5 6\n")}
			original, err := build(judge.Variant{Code: p.Code})
			if err == nil && original.Refusal != nil && p.Language == language.C {
				t.Skip("this compiler takes no old C")
			}
			if err != nil || original.Refusal != nil {
				t.Fatal(err, original.Refusal)
			}
			failure.Result, err = original.Run(judge.Call{Input: failure.Input, Mode: judge.Timed})
			if err != nil {
				t.Fatal(err)
			}
			p.Build = func(v judge.Variant) (judge.Built, error) {
				builds++
				return build(v)
			}
			recorded := record(t, tracer(t, p), failure)
			if got := output(recorded); got != string(failure.Output) || recorded.Ending != trace.Finished {
				t.Errorf("it has %s with %q, and the original printed %q", recorded.Ending, got, failure.Output)
			}
			var globals []string
			for _, global := range recorded.Start {
				globals = append(globals, global.Name)
			}
			if builds != want.builds || strings.Join(globals, " ") != want.globals {
				t.Errorf("took %d builds, and shows the globals %v", builds, globals)
			}
			checkComments(t, p.Code, recorded)
		})
	}
}

func checkComments(t *testing.T, code string, recorded *trace.Trace) {
	t.Helper()
	for i, line := range strings.Split(code, "\n") {
		_, comment, hasComment := strings.Cut(line, "//> ")
		if !hasComment {
			continue
		}
		got := deeds(recorded, i+1)
		for want := range strings.SplitSeq(comment, "; ") {
			name, isUnwanted := strings.CutPrefix(want, "not ")
			isThere := slices.ContainsFunc(got, func(deed string) bool {
				return deed == want || strings.HasPrefix(deed, name+" = ")
			})
			if isThere == isUnwanted {
				t.Errorf("line %d: want %s among %q", i+1, want, got)
			}
		}
	}
}

func TestAChangeFarInATableIsShown(t *testing.T) {
	const code = `#include <cstring>
#include <vector>
long long dp[105][100005];
int cube[50][50][50], flat[1000];
char grid[500][500];
int main() {
  int n = 300, vla[n][n];
  std::vector<std::vector<int>> rows(3, std::vector<int>(1000));
  for (int i = 0; i < 3; i++) memset(dp[i], i, sizeof dp[i]);
  memset(flat, -1, sizeof flat);
  dp[0][20] = 5;
  dp[1][70000] = 0;
  dp[15][3] = dp[0][21] = 6;
  cube[30][1][40] = 7;
  flat[500] = 8;
  strcpy(grid[400], "ab");
  vla[200][100] = 9;
  rows[2][900]++;
  { long long& best = dp[9][90];
    best = 1; }
  int* p = rows[1].data();
  p[800] = 2;
}`
	recorded := record(t, tracer(t, program(t, "a.cpp", code)), &judge.Failure{})
	var got []string
	for _, step := range recorded.Steps {
		for _, change := range step.Changes {
			for _, part := range change.Parts() {
				if step.Line > 10 && change.Name != "best" && change.Name != "p" {
					got = append(got, fmt.Sprintf("%d: %s = %s", step.Line, part.Name, trace.Show(part.Value)))
				}
			}
		}
	}
	want := []string{
		"11: dp[0][20] = 5", "12: dp[1][70000] = 0", "13: dp[0][21] = 6", "13: dp[15][3] = 6",
		"14: cube[30][1][40] = 7", "15: flat[500] = 8", `16: grid[400] = "ab"`,
		"17: vla[200][100] = 9", "18: rows[2][900] = 1", "20: dp[9][90] = 1", "22: rows[1][800] = 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

const longRuns = `#include <cstdio>
int square[200000];
int deep(int n) {
  if (n == 0) printf("bottom "); //> prints "bottom "
  return n ? deep(n - 1) + 1 : 0;
}
int main() {
  for (int i = 0; i < 200000; i++)
    square[i] = i % 10 * (i % 10);
  char what = getchar();
  if (what == 'c') *(volatile int*)8 = 1;
  if (what == 'd' || what == 'r') deep(what == 'd' ? 5000 : -1);
  for (int i = 0; i < 300; i++)
    printf("%d ", square[i] + i / 250);
}`

func TestLongRunsKeepTheStepsThatMatter(t *testing.T) {
	run := tracer(t, program(t, "a.cpp", longRuns))
	last := func(recorded *trace.Trace) int { return recorded.Steps[len(recorded.Steps)-1].Line }

	plain := record(t, run, &judge.Failure{Input: []byte("p")})
	if !slices.Contains(deeds(plain, 10), "what = 'p'") || plain.Total != 2*200000+2*300+6 || len(plain.Steps) > 1000 {
		t.Errorf("%d steps of %d, and after the precomputation %q", len(plain.Steps), plain.Total, deeds(plain, 10))
	}
	crashed := record(t, run, &judge.Failure{Input: []byte("c"), Result: judge.Result{Verdict: judge.Crash}})
	if crashed.Ending != trace.Crashed || last(crashed) != 11 {
		t.Errorf("the crash has %s on line %d", crashed.Ending, last(crashed))
	}
	endless := record(t, run, &judge.Failure{Input: []byte("r"), Result: judge.Result{Verdict: judge.Crash}})
	if endless.Ending == trace.Finished || output(endless) != "" || !slices.Contains(deeds(endless, 3), "n = -2") {
		t.Errorf("the endless recursion has %s, and printed %.80q", endless.Ending, output(endless))
	}

	wrongAt := func(input, printed string, offset int) *trace.Trace {
		failure := &judge.Failure{Input: []byte(input), Result: judge.Result{Output: []byte(printed)}}
		failure.Difference = &judge.Difference{Output: judge.Span{Start: offset, End: offset + 1}}
		return record(t, run, failure)
	}
	late := wrongAt("p", output(plain), strings.Index(output(plain), "1 2 5"))
	if step := late.Steps[late.Wrong]; step.Line != 14 || step.Output != "1 " || late.Differs {
		t.Errorf("the 251st word is of the step %+v", step)
	}
	deep := wrongAt("d", "bottom "+output(plain), 0)
	checkComments(t, longRuns, deep)
	if step := deep.Steps[deep.Wrong]; step.Depth != 5002 {
		t.Errorf("the bottom is at the depth %d", step.Depth)
	}
}

func TestAnEndlessLoopIsCut(t *testing.T) {
	p := program(t, "a.cpp", "int main() {\n  for (unsigned n = 0;;) n++;\n}")
	p.Time = 300 * time.Millisecond
	recorded := record(t, tracer(t, p), &judge.Failure{Result: judge.Result{Verdict: judge.TimeOut}})
	if recorded.Ending != trace.Cut || recorded.Steps[0].Line != 1 {
		t.Errorf("it has %s after %q", recorded.Ending, deeds(recorded, 0))
	}
}

func TestTheOutputFileHasTheSteps(t *testing.T) {
	const code = `#include <cstdio>
#include <fstream>
int main() {
  int way = getchar(); //> way = 115
  if (way == 's') {
    std::ofstream out("output.txt");
    out << "stream" << 1 << std::endl; //> prints "stream1\n"
    out.close();
  } else if (way == 'r') {
    freopen("output.txt", "w", stdout);
    puts("reopened");
    fclose(stdout);
  } else {
    FILE* out = std::fopen("output.txt", "w");
    fputs("opened", out);
    fclose(out);
  }
}`
	p := program(t, "a.cpp", code)
	variants := toolchain.VariantsOf(t.Context(), filepath.Join(t.TempDir(), "a.cpp"), toolchain.Options{
		Limits: process.Limits{Time: time.Minute, Memory: 256 << 20}, Files: runfiles.Rules{Output: "output.txt"},
	})
	defer variants.Close()
	p.Build, p.OutputFile = variants.Build, "output.txt"
	run := tracer(t, p)
	checkComments(t, code, record(t, run, &judge.Failure{Input: []byte("s")}))
	for input, want := range map[string]string{"r": "reopened\n", "o": "opened"} {
		recorded := record(t, run, &judge.Failure{Input: []byte(input)})
		if output(recorded) != want || recorded.Steps[0].Line != 3 || recorded.Ending != trace.Finished {
			t.Errorf("%s: it has %s after %q", want, recorded.Ending, deeds(recorded, 0))
		}
	}
}

func TestEachRefusalLeavesLessUntilItIsUntraceable(t *testing.T) {
	const code = "int f(int x) {\n  int y = x;\n}\nint main() {\n  int a = 1;\n  std::string s;\n  f(a);\n}"
	var shown []string
	p := wire.Program{Code: code, Language: language.Cpp, Parser: grammartest.Parser(t)}
	p.Build = func(v judge.Variant) (judge.Built, error) {
		names := ""
		for _, name := range []string{"x", "y", "a", "s"} {
			if strings.Contains(v.Code, fmt.Sprintf("(%q, %[1]s,", name)) {
				names += name
			}
		}
		shown = append(shown, names)
		before, _, _ := strings.Cut(v.Code, "int y = x")
		line := strings.Count(before, "\n") + 1
		message := fmt.Sprintf("/usr/include/vector:1:1: error: no\nsolution.cpp:%d:3: error: no", line)
		return judge.Built{Refusal: &judge.Result{Errors: []byte(message)}}, nil
	}
	_, err := cpp.Build(p)
	if !errors.Is(err, wire.ErrUntraceable) || !slices.Equal(shown, []string{"xyas", "xas", "as", "a"}) {
		t.Errorf("got %v, after builds with %q", err, shown)
	}
}
