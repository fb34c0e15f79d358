//go:build !js

package main

import (
	"fmt"
	"strings"
)

func printCounts(outcomes []outcome) {
	fmt.Println("| Mutants | All | Small tests | Large fixed | Only large random | Survive |\n|---|---|---|---|---|---|")
	printGroups(outcomes, func(o outcome) string { return o.name })
	printGroups(outcomes, func(o outcome) string { return o.family })
	printGroups(outcomes, func(outcome) string { return "all" })
}

func printGroups(outcomes []outcome, groupOf func(outcome) string) {
	var groups []string
	counts := map[string]map[fate]int{}
	totals := map[string]int{}
	for _, o := range outcomes {
		group := groupOf(o)
		if totals[group] == 0 {
			groups, counts[group] = append(groups, group), map[fate]int{}
		}
		totals[group]++
		counts[group][o.fate]++
	}
	for _, group := range groups {
		c := counts[group]
		fmt.Printf("| %s | %d | %d | %d | %d | %d |\n", group, totals[group], c[killedBySmall], c[killedByLargeFixed], c[killedByLargeRandom], c[survived])
	}
}

func printMutants(title string, outcomes []outcome, wanted fate, seeds int) {
	fmt.Printf("\n%s\n\n| Where | The changed line | Seeds that kill it |\n|---|---|---|\n", title)
	for _, o := range outcomes {
		if o.fate == wanted {
			fmt.Printf("| %s:%d | `%s` | %d of %d |\n", o.name, o.line, strings.ReplaceAll(o.changed, "|", `\|`), o.killingSeeds, seeds)
		}
	}
}
