package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"upsolve/internal/judge"
	"upsolve/solver"
)

// Exit statuses of check, which are testlib's.
const (
	testlibWrongAnswer = 1
	testlibWrongFormat = 2
	testlibFailure     = 3
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER]",
		Short: "Say whether an output is a right answer to an input",
		Long: `Say whether an output is a right answer to an input. ANSWER is accepted and not needed.
The exit status is testlib's: 0 accepted, 1 wrong answer, 2 wrong format, 3 anything else.`,
		Example: `  upsolve check cutting-out input.txt output.txt
  ./solution <input.txt | upsolve check sport input.txt -
  oj test --judge-command 'upsolve check cutting-out'`,
		Args: argsBetween(3, 4),
		RunE: withProblem(check),
	}
}

func check(cmd *cobra.Command, p *solver.Problem, args []string) error {
	if args[0] == "-" && args[1] == "-" {
		return wrongCall(cmd, errors.New("INPUT and OUTPUT can't both be standard input"))
	}
	input, inputErr := readText(args[0])
	output, outputErr := readText(args[1])
	if err := errors.Join(inputErr, outputErr); err != nil {
		return err
	}
	run, err := parse(p, input)
	if err != nil {
		return exit{status: testlibFailure, message: args[0] + ": " + err.Error()}
	}
	run.Solve(p.Methods[0])
	verdict := run.Check(p, output)
	name := lang.Verdict(judge.Verdict(verdict.Outcome))
	if verdict.Outcome == solver.Accepted {
		fmt.Println(name)
		return nil
	}
	fmt.Printf("%s: %s\n", name, lang.Reasons(p, verdict))
	if verdict.Outcome == solver.WrongFormat {
		return exit{status: testlibWrongFormat}
	}
	return exit{status: testlibWrongAnswer}
}
