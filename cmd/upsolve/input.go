package main

import (
	"fmt"
	"strings"

	"upsolve/solver"
)

func unknown[T any](what, given string, choices []T, name func(T) string) error {
	var names []string
	for _, choice := range choices {
		names = append(names, name(choice))
	}
	return fmt.Errorf("unknown %s %q; choose from %s", what, given, strings.Join(names, ", "))
}

// parse reads text as an input, and prints the notes on it.
func parse(p *solver.Problem, text []byte) (*solver.Run, error) {
	run, err := parseQuietly(p, text)
	printNotes(p, run.Notes)
	return run, err
}

func parseQuietly(p *solver.Problem, text []byte) (*solver.Run, error) {
	run := new(solver.Run)
	if len(text) > 256<<10 {
		lendHugePage(run)
	}
	if err := run.Read(p, text); err != nil {
		return run, badInput(p, err)
	}
	return run, nil
}

func printNotes(p *solver.Problem, notes []solver.Diagnostic) {
	for i := range notes {
		note(lang.Diagnostic(p, &notes[i]))
	}
}

func badInput(p *solver.Problem, err *solver.Diagnostic) error {
	return exit{status: exitBadInput, message: lang.Diagnostic(p, err)}
}
