package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/internal/search"
	"upsolve/solver"
)

// judgeCall is what the flags of judge say.
type judgeCall struct {
	options          search.Options
	limits           process.Limits
	site             *siteFlag
	noChecks, asJSON bool
}

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge PROBLEM [flags] (FILE | -- COMMAND...)",
		Short: "Run a solution on many tests, and print the smallest input that it fails",
		Long: `Run a solution on many tests, and print the smallest input that it fails.
FILE is source code in C++, C, Python, Java or Go. A COMMAND is run as it is.`,
		Example: `  upsolve judge sport solution.cpp
  upsolve judge sport --json solution.py >report.json
  upsolve judge sport -- ./solution
  upsolve judge cutting-out --time-limit 6s -- pypy3 solution.py >failing.txt`,
		Args: func(cmd *cobra.Command, args []string) error {
			isFile, isCommand := cmd.ArgsLenAtDash() < 0 && len(args) == 2, cmd.ArgsLenAtDash() == 1 && len(args) > 1
			if !isFile && !isCommand {
				return wrongCall(cmd, errors.New("expected a problem and a source file; or a problem, then --, then the command that runs your solution"))
			}
			return nil
		},
	}
	call, flags := &judgeCall{options: search.Defaults(), site: addSiteFlag(cmd)}, cmd.Flags()
	flags.DurationVar(&call.limits.Time, "time-limit", 0, "processor time `D` for one test, such as 2s (default: the judge's)")
	flags.Var((*sizeFlag)(&call.limits.Memory), "memory-limit", "memory for one test, such as 512MB (default: the judge's)")
	flags.IntVar(&call.options.Runs, "runs", call.options.Runs, "the number `N` of small random tests; there are two large ones for every 25")
	flags.Uint32Var(&call.options.Seed, "seed", call.options.Seed, "the seed `S` of the random tests")
	flags.BoolVar(&call.noChecks, "no-checks", false, "don't run the build of C or C++ that checks for overflows and bad indexes")
	flags.BoolVar(&call.asJSON, "json", false, "print the whole report on standard output")
	cmd.RunE = withProblem(call.run)
	return cmd
}

func (c *judgeCall) run(cmd *cobra.Command, p *solver.Problem, args []string) error {
	if !cmd.Flags().Changed("time-limit") {
		c.limits.Time = p.TimeLimit
	}
	c.limits.Memory = cmp.Or(c.limits.Memory, p.MemoryLimit)
	if c.limits.Time <= 0 || c.options.Runs < 0 {
		return wrongCall(cmd, errors.New("--time-limit must be positive, and --runs not negative"))
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, hangUp, quit)
	defer stop()
	err := c.judge(ctx, p, args, cmd.ArgsLenAtDash() < 0)
	if ctx.Err() != nil {
		return exit{status: exitInterrupted, message: lang.Say("interrupted", "прервано")}
	}
	return err
}

func (c *judgeCall) judge(ctx context.Context, p *solver.Problem, args []string, isFile bool) error {
	open := c.openCommand
	if isFile {
		open = c.buildFile
	}
	s, err := open(ctx, p, args)
	if err != nil {
		return err
	}
	defer s.Close()

	view := newJudgeView(p, s, c)
	view.warnings()
	var report judge.Report
	if s.refusal != nil {
		report.Failure = &judge.Failure{Result: *s.refusal}
	} else {
		c.options.HasChecks, c.options.MemoryLimit = s.hasChecks, c.limits.Memory
		c.options.Progress, c.options.Found = view.progress, view.found
		report, err = search.Run(p, s.run, c.options)
		view.endProgress()
	}
	if err != nil {
		return err
	}
	view.report(&report)
	if c.asJSON {
		err = view.printJSON(&report)
	}
	return cmp.Or(err, exitFor(report.Verdict()))
}

func exitFor(verdict judge.Verdict) error {
	switch {
	case verdict.IsFailure():
		return exit{status: exitBadInput}
	case verdict.IsUndecided():
		return exit{status: exitWrongCall}
	default:
		return nil
	}
}

// SIGHUP and SIGQUIT, which the syscall package doesn't name on every platform.
const hangUp, quit = syscall.Signal(1), syscall.Signal(3)
