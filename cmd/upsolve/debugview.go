package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"upsolve/internal/search"
)

// printPhases is for those who work on the search, so it is in English only.
func printPhases(phases []search.Statistics) {
	if len(phases) == 0 {
		return
	}
	table := tabwriter.NewWriter(os.Stderr, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nphase\ttime\tprogram\tchecked build\tanswers\toutput checks\ttrust checks")
	for _, phase := range phases {
		fmt.Fprintf(table, "%s\t%.3f s", phase.Phase, phase.Time.Seconds())
		for _, work := range []search.Work{phase.Program, phase.Checked, phase.Answers, phase.Checks, phase.Trust} {
			cell := "-"
			if work.Calls > 0 {
				cell = fmt.Sprintf("%d in %.3f s", work.Calls, work.Time.Seconds())
			}
			fmt.Fprint(table, "\t", cell)
		}
		fmt.Fprintln(table)
	}
	table.Flush()
}
