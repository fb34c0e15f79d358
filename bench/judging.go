//go:build !js

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func textOf(path string) string { return string(must(os.ReadFile(path))) }

func seconds(ms float64) string { return fmt.Sprintf("%.1f s", ms/1000) }

func (b *browser) benchRuntimes() {
	table("Find my bug, with the right solutions in e2e/testdata", "Solution", "First run in the page", "Run after an edit", "All tests")
	for _, solution := range rightSolutions {
		times := b.timeRuns(solution)
		row(solution.file, seconds(times[0]), seconds(times[1]), seconds(times[2]))
	}
}

type rightSolution struct{ language, problem, file string }

var rightSolutions = []rightSolution{
	{"cpp", "virtual-memory", "right.cpp"}, {"cpp", "cutting-out", "habits.cpp"}, {"python", "sport", "right.py"},
}

// timeRuns gives the milliseconds of the first run, of a run after an edit, and of all tests.
func (b *browser) timeRuns(solution rightSolution) []float64 {
	page := b.open(b.site + "#p=" + solution.problem)
	defer page.close()
	return page.ask("judge", solution.language, textOf("e2e/testdata/"+solution.file))
}

// bug is a small change to a right solution.
type bug struct{ name, problem, file, right, wrong string }

var bugs = []bug{
	{
		"a wrong bound, with vectors", "cutting-out", "solver/cuttingout/solutions/right.cpp",
		"high = n / k;", "high = k;",
	},
	{
		"a wrong update, with a set", "virtual-memory", "e2e/testdata/right.cpp",
		"{last[page] = time, page}", "{last[page] = 1, page}",
	},
	{"an index that only the checks see", "virtual-memory", "e2e/testdata/right.cpp", "last(n + 1)", "last(n)"},
}

func (b bug) code() string { return strings.Replace(textOf(b.file), b.right, b.wrong, 1) }

func (b *browser) benchEdit() {
	table("From an edit to a shrunk finding, against g++ -O2 (target: 1×)", "Bug", "The page", "g++", "Ratio")
	for _, bug := range bugs {
		ours, theirs, ratio := b.timeEdits(bug)
		row(bug.name, seconds(ours), seconds(theirs), against(1, "%.2f×", ratio))
	}
}

// timeEdits has the page and g++ take turns, and gives the medians.
func (b *browser) timeEdits(bug bug) (ourMs, theirMs, ratio float64) {
	scratch := must(os.MkdirTemp("", "upsolve-bench"))
	defer os.RemoveAll(scratch)
	source := filepath.Join(scratch, "solution.cpp")
	check(os.WriteFile(source, []byte(bug.code()), 0o644))
	page := b.open(b.site + "#p=" + bug.problem)
	defer page.close()
	page.ask("findBug", bug.code()) // starts the compiler
	var edits [][]float64
	for edit := range 5 {
		ours := page.ask("findBug", bug.code()+strings.Repeat("\n", edit+1))[0]
		time.Sleep(2 * time.Second) // so that the page, which is stopping, doesn't slow g++
		start := time.Now()
		check(exec.Command("g++", "-std=gnu++20", "-O2", "-o", filepath.Join(scratch, "solution"), source).Run())
		theirs := time.Since(start).Seconds() * 1000
		edits = append(edits, []float64{ours, theirs, ours / theirs})
	}
	return median(column(edits, 0)), median(column(edits, 1)), median(column(edits, 2))
}

// benchSmallTests has the search compare a program with itself, as the shell loop does. The two take turns.
func (b *browser) benchSmallTests() {
	table("Small tests of an own problem in the page (target: 40× in C++, 10× in Python)",
		"Both programs", "Tests a second", "The shell loop", "Times the loop", "Over the rounds")
	for _, c := range []struct {
		name, file string
		target     float64
	}{{"C++", "reference.cpp", 40}, {"Python", "sum.py", 10}} {
		var rounds [][]float64
		for range 5 {
			page := b.open(b.site + "#p=own")
			rate := page.ask("smallTests", textOf(filepath.Join(stressFolder, "format.txt")), textOf(filepath.Join(stressFolder, c.file)))[0]
			page.close()
			loop := loopRate()
			rounds = append(rounds, []float64{rate, loop, rate / loop})
		}
		ratios := column(rounds, 2)
		row(c.name, fmt.Sprintf("%.0f", median(column(rounds, 0))), fmt.Sprintf("%.0f", median(column(rounds, 1))),
			atLeast(c.target, median(ratios)), fmt.Sprintf("%.1f–%.1f×", slices.Min(ratios), slices.Max(ratios)))
	}
}
