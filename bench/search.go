//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

const stressFolder = "bench/baselines/stress"

// buildSum compiles the program of the stress test, in a folder that the caller removes.
func buildSum() (scratch, source, program string) {
	scratch = must(os.MkdirTemp("", "upsolve-bench"))
	source, program = filepath.Join(stressFolder, "reference.cpp"), filepath.Join(scratch, "sum")
	check(exec.Command("c++", "-O2", "-o", program, source).Run())
	return scratch, source, program
}

func benchSearch() {
	scratch, source, program := buildSum()
	defer os.RemoveAll(scratch)
	loop := loopRate()
	table("Small tests, with two compiled programs", "", "Tests a second", "Times the loop")
	row("a shell loop, a Python generator and `diff`", fmt.Sprintf("%.0f", loop), "")
	for _, way := range []struct {
		name   string
		args   []string
		target float64
	}{
		{"`judge -- COMMAND`", []string{"--", program}, 8},
		{"`judge FILE`, with the checked build", []string{source}, 25},
	} {
		rate := judgeRate(way.args)
		row(way.name, fmt.Sprintf("%.0f", rate), atLeast(way.target, rate/loop))
	}
	benchFormats()
}

// realPython is past any version manager's wrapper, which would slow a baseline down, and flatter us.
func realPython() string {
	return strings.TrimSpace(string(must(exec.Command("python3", "-c", "import sys; print(sys.executable)").Output())))
}

func loopRate() float64 {
	const tests = 300
	scratch, _, program := buildSum()
	defer os.RemoveAll(scratch)
	python := realPython()
	folder := must(filepath.Abs(stressFolder))
	loop := exec.Command("sh", filepath.Join(folder, "loop.sh"), strconv.Itoa(tests), python, filepath.Join(folder, "random_input.py"), program)
	loop.Dir = scratch
	start := time.Now()
	check(loop.Run())
	return tests / time.Since(start).Seconds()
}

func judgeRate(solution []string) float64 {
	const budget = 10 * time.Second
	var report struct {
		Small int `json:"random_tests"`
	}
	args := append([]string{"judge", stressFolder, "--json", "--budget", budget.String()}, solution...)
	check(json.Unmarshal(must(exec.Command(binary, args...).Output()), &report))
	return float64(report.Small) / budget.Seconds()
}

var benchedFormats = [][2]string{
	{"an array", "n\na[n]\n1 <= n <= 2*10^5\n1 <= a <= 10^9"},
	{"an exact sum", "n s\na[n]\n1 <= n <= 2*10^5\n1 <= a <= 10^4\nsum(a) = s"},
	{"a permutation", "n\np[n]\n1 <= n <= 2*10^5\np is permutation"},
	{"a tree", "n\nrepeat n-1\n u v\n1 <= u, v <= n <= 2*10^5\nu v is tree"},
	{"a simple graph", "n m\nrepeat m\n u v\n1 <= u, v <= n <= 2*10^5\n1 <= m <= 2*10^5\nu v is simple"},
	{"queries", "n q\nrepeat q\n one of\n  1 i x\n  2 l r\n1 <= n, q <= 2*10^5\n1 <= l <= r <= n\n1 <= i <= n\n1 <= x <= 10^9"},
}

func benchFormats() {
	table("Generating and validating, the slowest of five seeds", "", "Generate 20,000 rows", "200,000", "Validate 20,000 rows", "200,000")
	for _, named := range benchedFormats {
		f := must(format.Compile([]byte(named[1])))
		generateFew, validateFew := slowest(f, 20_000)
		generateMany, validateMany := slowest(f, 200_000)
		const target = 1000
		row(named[0], fmt.Sprintf("%.0f ms", generateFew), against(target, "%.0f ms", generateMany), fmt.Sprintf("%.0f ms", validateFew), against(target, "%.0f ms", validateMany))
	}
}

// slowest is in milliseconds.
func slowest(f *model.Format, rows int) (generating, validating float64) {
	for seed := range uint64(5) {
		start := time.Now()
		size := generate.Size{Length: rows, Values: model.MaxValues, Reach: generate.Fully}
		in := must(generate.New(f, seed, generate.Hints{}).Random(size))
		made := time.Now()
		check(read.Validate(f, in.Text))
		generating, validating = max(generating, made.Sub(start).Seconds()*1000), max(validating, time.Since(made).Seconds()*1000)
	}
	return generating, validating
}
