//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"

	"upsolve/solver"
)

const rounds = 9

// benchWasm compares the timings that the page shows with the baseline's, taken in turn.
func (b *browser) benchWasm() {
	table("Read + solve + write in the browser, against JavaScript (target: 0.8×)",
		"Input", "Upsolve", "by phase, ms", "JavaScript", "by phase, ms", "Ratio")
	baselines := httptest.NewServer(http.FileServer(http.Dir("bench/baselines")))
	defer baselines.Close()
	for _, s := range subjects() {
		input, answer := s.make(solver.JudgeLimit)
		page, baseline := b.open(b.site+"#p="+s.problem.ID), b.open(baselines.URL)
		var ours, theirs [][]float64
		var ratios []float64 // of neighbouring runs, as a shared machine's speed drifts
		for range rounds {
			_, _, phases := page.paste(input, answer)
			others := baseline.ask("baseline", s.problem.ID, string(input), string(answer))
			ours, theirs = append(ours, phases), append(theirs, others)
			ratios = append(ratios, (phases[0]+phases[1]+phases[2])/(others[0]+others[1]+others[2]))
		}
		ourTotal, ourPhases := sumOfMedians(ours)
		theirTotal, theirPhases := sumOfMedians(theirs)
		row(s.String(), milliseconds(ourTotal), ourPhases, milliseconds(theirTotal), theirPhases, against(0.8, "%.2f×", median(ratios)))
		page.close()
		baseline.close()
	}
}

func column(samples [][]float64, i int) (figures []float64) {
	for _, sample := range samples {
		figures = append(figures, sample[i])
	}
	return figures
}

func sumOfMedians(samples [][]float64) (total float64, phases string) {
	read, solve, write := median(column(samples, 0)), median(column(samples, 1)), median(column(samples, 2))
	return read + solve + write, fmt.Sprintf("%.2f + %.2f + %.2f", read/1e6, solve/1e6, write/1e6)
}

func (b *browser) benchPage() {
	table("The page (target: 100 ms from paste to answer, no task over 50 ms, 100 ms a seek, 32 MiB and flat)",
		"Input", "Paste to answer", "The first paste", "Longest task", "Slowest seek", "Worker after 20 runs", "after 200")
	for _, s := range subjects() {
		input, answer := s.make(solver.JudgeLimit)
		page := b.open(b.site + "#p=" + s.problem.ID)
		var pastes [][]float64
		for range rounds {
			toAnswer, longestTask, _ := page.paste(input, answer)
			pastes = append(pastes, []float64{toAnswer, longestTask})
		}
		longestTask := "under 50 ms"
		if longest := slices.Max(column(pastes, 1)); longest > 0 {
			longestTask = against(50, "%.0f ms", longest)
		}
		seek, memory := slices.Max(page.ask("seek")), page.ask("solveOften", string(input), 200)
		row(s.String(), against(100, "%.0f ms", median(column(pastes, 0))), against(100, "%.0f ms", pastes[0][0]), longestTask,
			against(100, "%.0f ms", seek), against(32, "%.1f MiB", memory[19]), against(32, "%.1f MiB", memory[199]))
		page.close()
	}
}
