// Upsolve is the command line of the playground, and a server for its site.
package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"upsolve/internal/process"
	"upsolve/internal/wording"
)

// version is set by make.
var version = "dev"

const (
	exitBadInput    = 1
	exitWrongCall   = 2
	exitInterrupted = 130
)

// exit is an error with a status of its own. Any other error means a wrong call.
type exit struct {
	status  int
	message string
}

func (e exit) Error() string { return e.message }

// lang is the language of what is said about inputs, outputs and programs.
var lang = wording.Match(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))

func main() {
	process.KeepIfAsked()
	os.Exit(execute())
}

func execute() int {
	root := rootCommand()
	var helpErr error
	printHelp := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) { // cobra's own ignores a failed write
		out := bufio.NewWriter(os.Stdout)
		cmd.SetOut(out)
		printHelp(cmd, args)
		helpErr = out.Flush()
	})
	cmd, err := root.ExecuteC()
	err = cmp.Or(err, helpErr)
	if err == nil {
		return 0
	}
	failure := exit{status: exitWrongCall, message: err.Error()}
	if cmd.Name() == "check" {
		failure.status = testlibFailure
	}
	errors.As(err, &failure)
	if failure.message != "" {
		fmt.Fprintln(os.Stderr, "upsolve:", failure.message)
	}
	return failure.status
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "upsolve",
		Short: "Find the smallest test that breaks your solution to a contest problem",
		Example: `  upsolve list
  upsolve solve sport input.txt
  upsolve judge sport solution.cpp
  upsolve serve`,
		Version:           version,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetFlagErrorFunc(wrongCall)
	root.AddCommand(listCommand(), solveCommand(), serveCommand(), linkCommand(),
		checkCommand(), validateCommand(), genCommand(), testsCommand(), judgeCommand(), gradeCommand(), newCommand(), licencesCommand())
	return root
}

func wrongCall(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nusage: %s", err, cmd.UseLine())
}

func argsBetween(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return wrongCall(cmd, errors.New("too few arguments"))
		case len(args) > most:
			return wrongCall(cmd, fmt.Errorf("unexpected argument %q", args[most]))
		}
		return nil
	}
}
