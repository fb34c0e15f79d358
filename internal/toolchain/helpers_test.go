//go:build linux

package toolchain

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/process"
)

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	m.Run()
}

// The time is long enough for any machine, since no test here waits for it.
var testLimits = process.Limits{Time: time.Minute, Memory: 256 << 20}

func writeSource(t testing.TB, name, code string) string {
	t.Helper()
	need.Tool(t, language.OfFile(name).Tools[0])
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// sample is a built program, whose lines are marked with comments.
type sample struct {
	*Program
	code string
}

func buildSample(t *testing.T, name, code string, withChecks bool) sample {
	t.Helper()
	return buildWith(t, name, code, Options{WithChecks: withChecks})
}

func buildWith(t testing.TB, name, code string, options Options) sample {
	t.Helper()
	options.Limits = testLimits
	program, err := Build(t.Context(), writeSource(t, name, code), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { program.Close() })
	return sample{program, code}
}

func buildFile(t *testing.T, name string, withChecks bool) sample {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	s := buildSample(t, name, string(code), withChecks)
	if s.Refusal != nil || s.HasChecks != withChecks {
		t.Fatalf("refusal: %+v; checks: %v", s.Refusal, s.ChecksError)
	}
	return s
}

// lineOf returns the line that ends with "@" and the mark, or 0.
func (s sample) lineOf(mark string) int {
	before, _, isFound := strings.Cut(s.code, "@"+mark+"\n")
	if !isFound {
		return 0
	}
	return 1 + strings.Count(before, "\n")
}

func (s sample) run(t *testing.T, input string, mode judge.Mode) judge.Result {
	t.Helper()
	return s.call(t, judge.Call{Input: []byte(input + "\n"), Mode: mode})
}

func (s sample) call(t testing.TB, call judge.Call) judge.Result {
	t.Helper()
	result, err := s.Run(call)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

type expected struct {
	Verdict judge.Verdict
	Detail  string
	Fault   *judge.Fault
	Output  string
}

// expect runs the case that each input names, and holds the blame to the line marked with that name.
func (s sample) expect(t *testing.T, mode judge.Mode, cases map[string]expected) {
	t.Helper()
	for name, want := range cases {
		r := s.run(t, name, mode)
		got := expected{r.Verdict, r.Detail, r.Fault, string(r.Output)}
		if !reflect.DeepEqual(got, want) || r.Line != s.lineOf(name) || r.TriedFiles {
			t.Errorf("%s: got %+v, %+v on line %d, files: %v\nwant %+v, %+v on line %d\n%.1500s",
				name, got, got.Fault, r.Line, r.TriedFiles, want, want.Fault, s.lineOf(name), r.Errors)
		}
	}
}

var stackOverflow = &judge.Fault{Kind: judge.StackOverflow}
