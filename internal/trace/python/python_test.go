package python_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/process"
	"upsolve/internal/runfiles"
	"upsolve/internal/toolchain"
	"upsolve/internal/trace"
	"upsolve/internal/why/telling"
	"upsolve/internal/wording"
)

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	os.Exit(m.Run())
}

// subject is a program that can be run and traced.
type subject struct {
	trace.Program
	run judge.Runner
}

func newSubject(t *testing.T, code string, files runfiles.Rules) subject {
	t.Helper()
	need.Tool(t, "python3")
	options := toolchain.Options{Limits: process.Limits{Time: time.Minute, Memory: 256 << 20}, Files: files}
	variants := toolchain.VariantsOf(t.Context(), filepath.Join(t.TempDir(), "a.py"), options)
	t.Cleanup(func() { variants.Close() })
	built, err := variants.Build(judge.Variant{Code: code})
	if err != nil || built.Refusal != nil {
		t.Fatal(err, built.Refusal)
	}
	program := trace.Program{Code: code, Language: language.Python, Build: variants.Build, OutputFile: files.Output}
	return subject{program, built.Run}
}

// failureOn is a real run, in whose output the first wrong word is BAD.
func (s subject) failureOn(t *testing.T, input string) *judge.Failure {
	t.Helper()
	result, err := s.run(judge.Call{Input: []byte(input), Mode: judge.Timed})
	if err != nil {
		t.Fatal(err)
	}
	failure := &judge.Failure{Result: result, Input: []byte(input)}
	if at := bytes.Index(result.Output, []byte("BAD")); at >= 0 {
		failure.Difference = &judge.Difference{Output: judge.Span{Start: at, End: at + len("BAD")}}
	}
	return failure
}

func (s subject) record(t *testing.T, failure *judge.Failure) *trace.Trace {
	t.Helper()
	recorded, err := trace.Record(t.Context(), s.Program, failure)
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

// told has a row for each step: a dot for each call, its line, and what it has done.
func told(t *trace.Trace) string {
	var rows strings.Builder
	for i, step := range t.Steps {
		place := fmt.Sprint(strings.Repeat(".", min(step.Depth, 5)), step.Line)
		if step.Skipped > 0 {
			place = "gap"
		}
		said := []string{place, telling.Deeds(wording.English, t, i), telling.Remark(wording.English, t, i)}
		rows.WriteString(strings.Join(strings.Fields(strings.Join(said, " ")), " ") + "\n")
	}
	return rows.String()
}

// Each file has a program, perhaps its input, and either all its steps or some, in which a row "…" stands for the rest.
func TestPrograms(t *testing.T) {
	need.Time(t)
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no programs")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			parts, files := map[string]string{}, runfiles.Rules{}
			for _, file := range archive.Files {
				parts[file.Name] = string(file.Data)
			}
			if parts["input.txt"] != "" {
				files = runfiles.Rules{Input: "input.txt", Output: "output.txt"}
			}
			s := newSubject(t, parts["a.py"], files)
			s.Time = time.Minute
			recorded := s.record(t, s.failureOn(t, parts["input"]+parts["input.txt"]))
			if recorded.Differs || !matches(told(recorded), parts["steps"]) {
				t.Errorf("differs from the real run: %v; steps:\n%s", recorded.Differs, told(recorded))
			}
		})
	}
}

func matches(steps, wanted string) bool {
	if !strings.Contains("\n"+wanted, "\n…\n") {
		return steps == wanted
	}
	rest := "\n" + steps
	for rows := range strings.SplitSeq("\n"+wanted, "\n…") {
		_, after, isThere := strings.Cut(rest, strings.TrimSuffix(rows, "\n")+"\n")
		if !isThere {
			return false
		}
		rest = "\n" + after
	}
	return true
}

func TestAnEndlessLoopIsCut(t *testing.T) {
	s := newSubject(t, "i = 0\nwhile i < 5:\n  try:\n    i = (i + 1) % 3\n  except:\n    pass\n", runfiles.Rules{})
	s.Time = 200 * time.Millisecond
	recorded := s.record(t, &judge.Failure{})
	if recorded.Ending != trace.Cut || !strings.HasPrefix(told(recorded), "1 i = 0\n2\n4 i = 1\n") {
		t.Errorf("%s:\n%s", recorded.Ending, told(recorded))
	}
}

func TestARunThatGoesAnotherWayIsNoticed(t *testing.T) {
	s := newSubject(t, "import os\nprint(os.urandom(16).hex(), 'BAD')\n", runfiles.Rules{})
	if recorded := s.record(t, s.failureOn(t, "")); !recorded.Differs || recorded.Wrong >= 0 {
		t.Errorf("differs: %v; the wrong word is at %d", recorded.Differs, recorded.Wrong)
	}
}

// A shrunk input is the smallest on which the recursion is too deep, so the tracer may not allow one call more.
func TestRecursionEndsWhereItReallyDoes(t *testing.T) {
	need.Time(t)
	const down = "def down(n):\n  return n and down(n - 1)\n"
	probe := newSubject(t, down+"n = 0\ntry:\n  while True: n += 1; down(n)\nexcept RecursionError:\n  print(n)\n",
		runfiles.Rules{})
	var tooDeep int
	if _, err := fmt.Sscan(string(probe.failureOn(t, "").Output), &tooDeep); err != nil {
		t.Fatal(err)
	}
	s := newSubject(t, down+"print(down(int(input())))\n", runfiles.Rules{})
	for depth, want := range map[int]trace.Ending{tooDeep: trace.Crashed, tooDeep - 10: trace.Finished} {
		if recorded := s.record(t, s.failureOn(t, fmt.Sprintln(depth))); recorded.Ending != want || recorded.Differs {
			t.Errorf("at the depth %d it has %s; differs: %v", depth, recorded.Ending, recorded.Differs)
		}
	}
}
