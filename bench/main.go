//go:build !js

// Bench measures the built product against the baselines, and prints medians and ratios as Markdown.
// Run it with make bench.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"upsolve/solver"
	"upsolve/solver/catalog"
)

const binary = "bin/upsolve"

// The shape that takes each problem longest, besides random values.
var worstShapes = map[string]string{"virtual-memory": "all-misses", "sport": "all-distinct", "cutting-out": "k-equals-n"}

// subject is an input to measure on.
type subject struct {
	problem *solver.Problem
	shape   string
}

func subjects() (all []subject) {
	for _, p := range catalog.All() {
		all = append(all, subject{p, "random"}, subject{p, worstShapes[p.ID]})
	}
	return all
}

func (s subject) String() string { return s.problem.ID + ", " + s.shape }

func (s subject) make(n int) (input, answer []byte) {
	run := solver.Run{Input: s.problem.Generate(solver.Recipe{Shape: s.shape, N: n, Seed: 1})}
	run.Solve(s.problem.Methods[0])
	run.Write()
	return s.problem.Format.Append(nil, &run.Input), run.Output
}

func main() {
	const all = "native,search,wasm,page,visit,statement,runtimes,edit,tests,dialogues"
	only := flag.String("only", all, "the parts to run")
	release := flag.String("release", "", "an earlier upsolve binary, to measure C++ in its page too")
	flag.Parse()
	log.SetFlags(0)
	wants := func(part string) bool { return slices.Contains(strings.Split(*only, ","), part) }
	if wants("native") {
		benchNative()
	}
	if wants("search") {
		benchSearch()
	}
	if *release != "" {
		benchAgainst(*release)
	}
	b := startBrowser(binary)
	defer b.stop()
	for _, part := range []struct {
		name string
		run  func()
	}{
		{"wasm", b.benchWasm}, {"page", b.benchPage}, {"visit", b.benchFirstVisit}, {"statement", b.benchStatement},
		{"runtimes", b.benchRuntimes}, {"edit", b.benchEdit}, {"tests", b.benchSmallTests},
		{"dialogues", b.benchDialogues},
	} {
		if wants(part.name) {
			part.run()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func median(samples []float64) float64 {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

// against gives a figure, and says so if it misses its target.
func against(target float64, format string, figure float64) string {
	if figure > target {
		format += " (missed)"
	}
	return fmt.Sprintf(format, figure)
}

// atLeast is the same for a ratio that should be large.
func atLeast(target, ratio float64) string {
	if ratio < target {
		return fmt.Sprintf("%.1f× (missed)", ratio)
	}
	return fmt.Sprintf("%.1f×", ratio)
}

func table(title string, columns ...string) {
	fmt.Printf("\n%s\n\n", title)
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func milliseconds(nanoseconds float64) string { return fmt.Sprintf("%.2f ms", nanoseconds/1e6) }
