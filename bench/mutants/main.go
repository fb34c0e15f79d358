//go:build !js

// Mutants judges mutants of right solutions, and prints as Markdown which tests kill them.
// Run it with go run ./bench/mutants. docs/accuracy.md has the figures.
package main

import (
	"flag"
	"log"
	"os"
	"slices"
	"strings"

	"upsolve/internal/search"
)

// outcome is what became of a mutant.
type outcome struct {
	mutant
	fate         fate // with the default seed
	killingSeeds int  // the others are tried only if it passes the small and the fixed tests
}

func main() {
	only := flag.String("only", "", "take the solutions whose names have this, such as sport or gaps.cpp")
	seeds := flag.Int("seeds", 1, "how many seeds to try on a mutant that passes the small and the fixed tests")
	wantsBands := flag.Bool("bands", false, "judge the bugs in a narrow band, in place of the mutants")
	line := flag.String("line", "", "take the mutants whose changed line has this, such as short")
	flag.Parse()
	log.SetFlags(0)
	folder := must(os.MkdirTemp("", "mutants"))
	defer os.RemoveAll(folder)

	if *wantsBands {
		printBands(folder, *seeds)
		return
	}
	var outcomes []outcome
	for _, s := range rightSolutions() {
		if !strings.Contains(s.name, *only) {
			continue
		}
		if measure(mutant{solution: s}, folder, *seeds).killingSeeds > 0 {
			log.Panicf("%s fails unmutated", s.name)
		}
		mutants := slices.DeleteFunc(mutate(s), func(m mutant) bool { return !strings.Contains(m.changed, *line) })
		log.Printf("%s passes; judging its %d mutants", s.name, len(mutants))
		for _, m := range mutants {
			outcomes = append(outcomes, measure(m, folder, *seeds))
		}
	}
	printCounts(outcomes)
	printMutants("Killed only by the large random tests", outcomes, killedByLargeRandom, *seeds)
	printMutants("Survivors", outcomes, survived, *seeds)
}

func measure(m mutant, folder string, seeds int) outcome {
	p, seed := build(m.solution, folder), search.Defaults().Seed
	o := outcome{mutant: m, fate: fateOf(m.problem, p, m.source, seed)}
	if o.fate != survived {
		o.killingSeeds++
	}
	for i := 1; i < seeds && o.fate >= killedByLargeRandom; i++ {
		if fateOf(m.problem, p, m.source, seed+uint32(i)) != survived {
			o.killingSeeds++
		}
	}
	return o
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
