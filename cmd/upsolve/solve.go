package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"upsolve/internal/ints"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/solver"
	"upsolve/solver/catalog"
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
	byReference := withProblem(func(cmd *cobra.Command, p *subject, args []string) error {
		if cmd.Flags().Changed("method") {
			return errors.New("a folder has no methods but its reference")
		}
		return solveByReference(cmd, p, args, *timed)
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p := catalog.Find(args[0])
		if p == nil {
			return byReference(cmd, args)
		}
		method, found := p.Method(*methodName)
		if !found {
			return unknown("method", *methodName, p.Methods, func(m solver.Method) string { return m.Name })
		}
		return solveByMethod(p, method, args[1:], *timed)
	}
	return cmd
}

// solveByMethod goes straight to a solver, since its whole run is compared with that of C++.
func solveByMethod(p *solver.Problem, method solver.Method, args []string, isTimed bool) error {
	const longText = 256 << 10
	debug.SetGCPercent(-1) // a few buffers, all in use until the end: collecting would only take time
	run := new(solver.Run)
	var refusal *solver.Diagnostic
	var timedText []byte
	err := viewText(args, func(text []byte) {
		if len(text) > longText {
			lendHugePage(run)
		}
		refusal = run.Read(p, text)
		if isTimed {
			timedText = bytes.Clone(text)
		}
	})
	if err != nil {
		return err
	}
	if refusal != nil {
		return exit{status: exitBadInput, message: lang.Diagnostic(p, refusal)}
	}
	for _, remark := range run.Notes {
		note(lang.Diagnostic(p, &remark))
	}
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

func solveByReference(cmd *cobra.Command, p *subject, args []string, isTimed bool) error {
	if p.IsInteractive() {
		return errNoOutput(p)
	}
	if !p.MakesAnswers() {
		return p.dir.NoReference()
	}
	if err := p.readTests(); err != nil {
		return err
	}
	text, err := readText(args...)
	if err != nil {
		return err
	}
	in, err := p.readInput(text)
	if err != nil {
		return err
	}
	return p.computeWithPrograms(cmd, func() error {
		expected, err := p.answerTo(oracle.Of(p.Problem), in)
		if err != nil {
			return err
		}
		_, err = os.Stdout.Write(expected.Answer)
		p.warnOfRounding(problem.Test{Input: in.Text, Answer: expected.Answer})
		if isTimed {
			say("%s", lang.Say("the reference took {0}", lang.Duration(expected.Run.Time)))
		}
		return err
	})
}
