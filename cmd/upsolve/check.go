package main

import (
	"errors"
	"fmt"
	"os"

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
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER [REPORT]]",
		Short: "Say whether an output is a right answer to an input",
		Long: `Say whether an output is a right answer to an input. ANSWER is accepted and not needed.
The message is also written to the file REPORT.
The exit status is testlib's: 0 accepted, 1 wrong answer, 2 wrong format, 3 anything else.`,
		Example: `  upsolve check cutting-out input.txt output.txt
  ./solution <input.txt | upsolve check sport input.txt -
  oj test --judge-command 'upsolve check cutting-out'`,
		Args: argsBetween(3, 5),
		RunE: withProblem(check),
	}
}

func check(cmd *cobra.Command, p *solver.Problem, args []string) error {
	if args[0] == "-" && args[1] == "-" {
		return wrongCall(cmd, errors.New("INPUT and OUTPUT can't both be standard input"))
	}
	outcome := checkFiles(p, args[0], args[1])
	if len(args) == 4 {
		if err := os.WriteFile(args[3], []byte(outcome.message+"\n"), 0o666); err != nil {
			return err
		}
	}
	if outcome.status == testlibFailure {
		return outcome
	}
	fmt.Println(outcome.message)
	return exit{status: outcome.status}
}

func checkFiles(p *solver.Problem, inputPath, outputPath string) exit {
	input, inputErr := readText(inputPath)
	output, outputErr := readText(outputPath)
	if err := errors.Join(inputErr, outputErr); err != nil {
		return exit{status: testlibFailure, message: err.Error()}
	}
	run, err := parse(p, input)
	if err != nil {
		return exit{status: testlibFailure, message: inputPath + ": " + err.Error()}
	}
	run.Solve(p.Methods[0])
	verdict := run.Check(p, output)
	name := lang.Verdict(judge.Verdict(verdict.Outcome))
	if verdict.Outcome == solver.Accepted {
		return exit{message: name}
	}
	outcome := exit{status: testlibWrongAnswer, message: name + ": " + lang.Reasons(p, verdict)}
	if verdict.Outcome == solver.WrongFormat {
		outcome.status = testlibWrongFormat
	}
	return outcome
}
