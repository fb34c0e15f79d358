//go:build !js

package main

import "fmt"

// benchAgainst measures C++ in this build's page and in an earlier one's. They take turns, each in a new profile.
func benchAgainst(release string) {
	measures := []struct {
		name   string
		target float64
		take   func(*browser) float64
	}{
		{"the first finding, after the download", 0.4, func(b *browser) float64 { return b.timeFirstFinding(bugs[1]) }},
		{"all tests of right.cpp", 0.5, func(b *browser) float64 { return b.timeRuns(rightSolutions[0])[2] }},
		{"all tests of habits.cpp", 0.5, func(b *browser) float64 { return b.timeRuns(rightSolutions[1])[2] }},
	}
	var figures [2][][]float64
	var edits [2][]float64
	for _, bug := range bugs { // a round each
		for side, upsolve := range []string{release, binary} {
			b := startBrowser(upsolve)
			var taken []float64
			for _, measure := range measures {
				taken = append(taken, measure.take(b))
			}
			figures[side] = append(figures[side], taken)
			_, _, ratio := b.timeEdits(bug)
			edits[side] = append(edits[side], ratio)
			b.stop()
		}
	}
	table("C++ in the page, against the release", "What", "The release", "Now", "Ratio", "Target")
	for i, measure := range measures {
		before, now := median(column(figures[0], i)), median(column(figures[1], i))
		ratio := against(measure.target, "%.2f×", now/before)
		row(measure.name, seconds(before), seconds(now), ratio, fmt.Sprintf("%.1f×", measure.target))
	}
	table("From an edit to a shrunk finding, as a multiple of g++ -O2 (target: 1×)", "Bug", "The release", "Now")
	for i, bug := range bugs {
		row(bug.name, fmt.Sprintf("%.2f×", edits[0][i]), against(1, "%.2f×", edits[1][i]))
	}
}

func (b *browser) timeFirstFinding(bug bug) float64 {
	page := b.open(b.site + "#p=" + bug.problem)
	defer page.close()
	return page.ask("findBug", bug.code())[1]
}
