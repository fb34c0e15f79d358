package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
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

// readText reads the first of paths, or standard input if that is missing or "-". It stops just
// past the longest text that the solver takes, which then refuses it.
func readText(paths ...string) ([]byte, error) {
	file := os.Stdin
	if len(paths) > 0 && paths[0] != "-" {
		var err error
		if file, err = os.Open(paths[0]); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	const limit = solver.MaxTextBytes + 1
	if text := mapFile(file, min(info.Size(), limit)); text != nil {
		return text, nil
	}
	text := bytes.NewBuffer(make([]byte, 0, min(info.Size(), limit)+bytes.MinRead))
	_, err = text.ReadFrom(io.LimitReader(file, limit))
	return text.Bytes(), err
}

// parse reads text as an input, and prints the notes on it.
func parse(p *solver.Problem, text []byte) (*solver.Run, error) {
	run := new(solver.Run)
	if len(text) > 256<<10 {
		lendHugePage(run)
	}
	if err := run.Read(p, text); err != nil {
		return nil, badInput(p, err)
	}
	printNotes(p, run.Notes)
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
