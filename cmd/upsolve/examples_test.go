package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/need"
)

// judgedExample runs the command that testscript has put on the path.
func judgedExample(t *testing.T, folder, solution string, flags ...string) (report jsonReport) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "solutions", solution+".*"))
	if len(paths) != 1 {
		t.Fatal("solutions:", paths)
	}
	// The limit is of processor time, so a busy machine changes little. A brute force uses it up on large tests.
	limit := "400ms"
	if filepath.Base(folder) == "range-sums" { // whose reference answers those, given time
		limit = "1s"
	}
	args := append([]string{"judge", folder, paths[0], "--json", "--time-limit", limit}, flags...)
	out, _ := exec.Command("upsolve", args...).Output()
	if err := json.Unmarshal(out, &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestExamples(t *testing.T) {
	need.Tool(t, "g++")
	need.Tool(t, "python3")
	// How each smallest failing input starts, and its number of values.
	smallest := map[string]struct {
		start  string
		values int
	}{
		"best-segment": {"1\n-1\n", 2}, "unique-count": {"2\n1\n1\n1\n1\n", 5}, "tree-diameter": {"6\n", 11}, "range-sums": {"1 3\n", 12}, "pair-sum": {"2 2\n1 1\n", 4},
		"zero-sum":     {"1\n7\n", 2},
		"total-area":   {"1\n", 3},
		"guess-number": {"2 2\n", 2},
	}
	formats, _ := filepath.Glob("../../examples/*/format.txt")
	if len(formats) != len(smallest) {
		t.Error(formats)
	}
	for _, path := range formats {
		folder := filepath.Dir(path)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			best := judge.Passed
			if filepath.Base(folder) == "total-area" { // which has no reference
				best = judge.Unchecked
			}
			report := judgedExample(t, folder, "right", "--runs", "50")
			if report.Verdict != best || report.RandomTests != 50 || report.LargeTests != 4 {
				t.Errorf("right: %s", report.Message)
			}
			report, want := judgedExample(t, folder, "wrong", "--runs", "5000"), smallest[filepath.Base(folder)]
			if f := report.Failure; f == nil || f.Source != "random" || !strings.HasPrefix(f.Input, want.start) || len(strings.Fields(f.Input)) != want.values {
				t.Errorf("wrong: %s, %+v", report.Message, f)
			}
		})
	}
}
