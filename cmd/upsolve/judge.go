package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/solver"
)

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge PROBLEM [flags] -- COMMAND...",
		Short: "Run a solution on many tests, and print the smallest input that it fails",
		Example: `  upsolve judge sport -- ./solution
  upsolve judge cutting-out --time-limit 6s -- python3 solution.py >failing.txt`,
		Args: func(cmd *cobra.Command, args []string) error {
			if cmd.ArgsLenAtDash() != 1 || len(args) < 2 {
				return wrongCall(cmd, errors.New("expected a problem, then --, then the command that runs your solution"))
			}
			return nil
		},
	}
	options, site := judge.Defaults(), addSiteFlag(cmd)
	timeLimit := cmd.Flags().Duration("time-limit", 0, "time `D` for one test, such as 2s (default: the judge's)")
	cmd.Flags().IntVar(&options.Runs, "runs", options.Runs, "the number `N` of random tests")
	cmd.Flags().Uint32Var(&options.Seed, "seed", options.Seed, "the seed `S` of the random tests")

	cmd.RunE = withProblem(func(cmd *cobra.Command, p *solver.Problem, command []string) error {
		if !cmd.Flags().Changed("time-limit") {
			*timeLimit = p.TimeLimit
		}
		if *timeLimit <= 0 || options.Runs < 0 {
			return wrongCall(cmd, errors.New("--time-limit must be positive, and --runs not negative"))
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, hangUp)
		defer stop()

		view := newJudgeView(p, site)
		options.Progress = view.progress
		report, err := judge.Run(p, process.Runner(ctx, command, *timeLimit), options)
		view.endProgress()
		switch {
		case ctx.Err() != nil:
			return exit{status: exitInterrupted, message: lang.Say("interrupted", "прервано")}
		case err != nil:
			return fmt.Errorf("can't run the command: %w", err)
		}
		view.report(&report)
		if report.Failure != nil {
			return exit{status: exitBadInput}
		}
		return nil
	})
	return cmd
}

// hangUp is SIGHUP, which the syscall package doesn't name on every platform.
const hangUp = syscall.Signal(1)
