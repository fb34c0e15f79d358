package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"upsolve/internal/why"
)

// printInquiry is for those who work on the edits, so it is in English only.
func printInquiry(all *why.Statistics) {
	const mostEdits = 15
	table := tabwriter.NewWriter(os.Stderr, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%d failing and %d passing tests; %d of %d edits tried, in %d trials\n",
		all.Failing, all.Passing, all.Tried, all.Edits, all.Trials)
	for _, stage := range all.Stages {
		fmt.Fprintf(table, "%.3f s\t%s\n", stage.Time.Seconds(), printable(stage.Name))
	}
	fmt.Fprintln(table, "\nline\tscore\toddness\tmends\tbreaks\tkind\trejection\tedit")
	for _, e := range all.Best[:min(len(all.Best), mostEdits)] {
		after := printable(strings.Join(strings.Fields(e.After), " "))
		fmt.Fprintf(table, "%d\t%.1f\t%d\t%d/%d\t%d/%d\t%s\t%s\t%.100s\n", e.Line, e.Score, e.Oddness, e.Mended.Count,
			e.Mended.Of, e.Broken.Count, e.Broken.Of, e.Kind, e.Rejection, after)
	}
	table.Flush()
}
