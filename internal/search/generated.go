package search

import (
	"bytes"
	"context"
	"strconv"

	"upsolve/internal/judge"
)

// generatedTests notices a generator program that gives the same tests again and again.
type generatedTests struct {
	distinct map[uint64]bool // by their hashes
	runs     int
}

func (g *generatedTests) add(hash uint64) {
	g.runs++
	g.distinct[hash] = true
}

// isSpent is also true of one that goes by the clock, and so has a new test only once a second.
func (g *generatedTests) isSpent() bool {
	const leastRuns, runsForANewTest = 100, 10
	return g.runs >= leastRuns && g.runs > runsForANewTest*len(g.distinct)
}

func (g *generatedTests) areMostlyRepeats() bool { return g.runs > 4*len(g.distinct) }

// checkSeed takes the seed from a failure that the generator made, unless that seed is what gives its test.
func (s *search) checkSeed(f *judge.Failure) {
	if f.Source != judge.Generated || s.problem.HasFullTestSet {
		return
	}
	seed, _ := strconv.ParseUint(f.Test, 10, 32)
	original := s.tally.failedGenerated[f.Test]
	isGivenBy := func(seed uint64) bool {
		in, err := s.problem.Generate(context.Background(), uint32(seed), 0)
		return err == nil && bytes.Equal(in.Text, original)
	}
	// One that goes by the clock gives the same test for a second, whatever the seed. So its own comes last.
	isGivenByAny := isGivenBy(seed^1) && isGivenBy(seed^2) && isGivenBy(seed^3)
	if isGivenByAny || !isGivenBy(seed) {
		f.Test = ""
	}
}
