package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/internal/ints"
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
		Long: `Say whether an output is a right answer to an input. ANSWER is not needed: a folder uses it
in place of its reference's, and a built-in problem ignores it.
The message is also written to the file REPORT.
The exit status is testlib's: 0 accepted, 1 wrong answer, 2 wrong format, 3 anything else.`,
		Example: `  upsolve check cutting-out input.txt output.txt
  ./solution <input.txt | upsolve check sport input.txt -
  oj test --judge-command 'upsolve check cutting-out'`,
		Args: argsBetween(3, 5),
		RunE: withProblem(
			func(cmd *cobra.Command, p *solver.Problem, args []string) error {
				return check(cmd, args, func(input, output []byte) exit { return checkBuiltIn(p, args[0], input, output) })
			},
			func(cmd *cobra.Command, f *folder.Folder, args []string) error {
				return check(cmd, args, func(input, output []byte) exit { return checkInFolder(cmd, f, args, input, output) })
			}),
	}
}

func check(cmd *cobra.Command, args []string, decide func(input, output []byte) exit) error {
	if args[0] == "-" && args[1] == "-" {
		return wrongCall(cmd, errors.New("INPUT and OUTPUT can't both be standard input"))
	}
	input, inputErr := readText(args[0])
	output, outputErr := readText(args[1])
	outcome := exit{status: testlibFailure}
	if err := errors.Join(inputErr, outputErr); err != nil {
		outcome.message = err.Error()
	} else {
		outcome = decide(input, output)
	}
	if len(args) == 4 {
		if err := os.WriteFile(args[3], []byte(outcome.message+"\n"), 0o666); err != nil {
			return err
		}
	}
	if outcome.status == testlibFailure {
		return outcome
	}
	if _, err := fmt.Println(outcome.message); err != nil {
		return err
	}
	return exit{status: outcome.status}
}

func checkBuiltIn(p *solver.Problem, inputPath string, input, output []byte) exit {
	run, err := parse(p, input)
	if err != nil {
		return exit{status: testlibFailure, message: inputPath + ": " + err.Error()}
	}
	run.Solve(p.Methods[0])
	verdict := run.Check(p, output)
	return outcomeOf(p, &judge.Failure{Result: judge.Result{Verdict: judge.Verdict(verdict.Outcome)}, Check: verdict})
}

func checkInFolder(cmd *cobra.Command, f *folder.Folder, args []string, input, output []byte) exit {
	input, err := readInput(f, input)
	if err != nil {
		return exit{status: testlibFailure, message: args[0] + ": " + err.Error()}
	}
	var checked *judge.Failure
	err = withPrograms(cmd, f, func(context.Context) error {
		answer, err := answerFor(f, input, args[2:])
		if err != nil {
			return err
		}
		checked, err = f.CheckOutput(input, ints.Decode(output), answer)
		if err == nil && checked.Verdict.IsOfOutput() && len(args) == 2 {
			err = f.Vouch(input, answer)
		}
		return err
	})
	if err != nil {
		return exit{status: testlibFailure, message: err.Error()}
	}
	return outcomeOf(nil, checked)
}

// answerFor reads the first of paths, if there is one.
func answerFor(f *folder.Folder, input []byte, paths []string) ([]byte, error) {
	if len(paths) == 0 {
		result, err := answerTo(f, input)
		return result.Output, err
	}
	answer, err := readText(paths[0])
	return ints.Decode(answer), err
}

func outcomeOf(p *solver.Problem, checked *judge.Failure) exit {
	name := lang.Verdict(checked.Verdict)
	if checked.Verdict == judge.Passed {
		return exit{message: name}
	}
	outcome := exit{status: testlibWrongAnswer, message: name + ": " + printable(lang.FailureReason(p, checked))}
	if checked.Verdict == judge.WrongFormat {
		outcome.status = testlibWrongFormat
	}
	return outcome
}
