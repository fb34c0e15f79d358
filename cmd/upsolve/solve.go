package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/internal/ints"
	"upsolve/solver"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: "Print the answer to an input",
		Example: `  upsolve solve sport input.txt
  printf '7 3\n1 2 3 2 4 3 1\n' | upsolve solve cutting-out
  upsolve solve virtual-memory input.txt --method textbook --time`,
		Args: argsBetween(1, 2),
	}
	methodName := cmd.Flags().String("method", "linear", "`NAME` of the method: linear, textbook or naive")
	timed := cmd.Flags().Bool("time", false, "also print how long reading, solving and writing take")
	cmd.RunE = withProblem(func(_ *cobra.Command, p *solver.Problem, args []string) error {
		method, found := p.Method(*methodName)
		if !found {
			return unknown("method", *methodName, p.Methods, func(m solver.Method) string { return m.Name })
		}
		return solveBuiltIn(p, method, args, *timed)
	}, func(cmd *cobra.Command, f *folder.Folder, args []string) error {
		if cmd.Flags().Changed("method") {
			return errors.New("a folder has no methods but its reference")
		}
		return solveInFolder(cmd, f, args, *timed)
	})
	return cmd
}

func solveBuiltIn(p *solver.Problem, method solver.Method, args []string, isTimed bool) error {
	// A few buffers, all in use until the end: collecting would only take time.
	debug.SetGCPercent(-1)
	var run *solver.Run
	var refusal error
	var timedText []byte
	err := viewText(args, func(text []byte) {
		if run, refusal = parseQuietly(p, text); isTimed {
			timedText = bytes.Clone(text)
		}
	})
	if err := cmp.Or(err, refusal); err != nil {
		return err
	}
	printNotes(p, run.Notes)
	run.Solve(method)
	if err := ints.WriteLine(os.Stdout, run.Answer); err != nil || !isTimed {
		return err
	}
	for phase, work := range run.Phases(p, timedText, method) {
		timing := solver.Measure(work)
		fmt.Fprintf(os.Stderr, "%-8s%s (%s)\n", lang.Phases()[phase], lang.Duration(timing.Each), lang.Repeats(timing))
	}
	return nil
}

func solveInFolder(cmd *cobra.Command, f *folder.Folder, args []string, isTimed bool) error {
	if err := f.NeedReference(); err != nil {
		return err
	}
	text, err := readText(args...)
	if err != nil {
		return err
	}
	input, err := readInput(f, text)
	if err != nil {
		return err
	}
	return withPrograms(cmd, f, func(context.Context) error {
		result, err := answerTo(f, input)
		if err != nil {
			return err
		}
		_, err = os.Stdout.Write(result.Output)
		if isTimed {
			say("%s", lang.Say("the reference took {0}", "эталон работал {0}", lang.Duration(result.Time)))
		}
		return err
	})
}
