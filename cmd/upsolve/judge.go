package main

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/internal/search"
	"upsolve/solver"
)

// judgeCall is what the arguments of judge say.
type judgeCall struct {
	options          search.Options
	limits           process.Limits
	site             *siteFlag
	noChecks, asJSON bool

	problemName string          // as it was given
	problem     *solver.Problem // nil for a folder
	folder      *folder.Folder
}

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge PROBLEM [flags] (FILE | -- COMMAND...)",
		Short: "Run a solution on many tests, and print the smallest input that it fails",
		Long: `Run a solution on many tests, and print the smallest input that it fails.
PROBLEM is a built-in problem or a problem's folder.
FILE is source code in C++, C, Python, Java or Go. A COMMAND is run as it is.`,
		Example: `  upsolve judge sport solution.cpp
  upsolve judge ./my-problem --budget 1m solution.cpp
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
	call, flags := newJudgeCall(cmd), cmd.Flags()
	call.options.Budget = 20 * time.Second
	flags.Var((*timeFlag)(&call.options.Budget), "budget", "time `D` for the random tests; no limit if only --runs is given")
	flags.IntVar(&call.options.Runs, "runs", call.options.Runs, "the most small random tests, `N`, with two large ones for every 25; no limit for a folder, or if only --budget is given")
	flags.BoolVar(&call.asJSON, "json", false, "print the whole report on standard output")
	cmd.RunE = withProblem(call.ofBuiltIn, call.ofFolder)
	return cmd
}

// newJudgeCall adds the flags that judge and grade share.
func newJudgeCall(cmd *cobra.Command) *judgeCall {
	call, flags := &judgeCall{options: search.Defaults(), site: addSiteFlag(cmd)}, cmd.Flags()
	flags.Var((*timeFlag)(&call.limits.Time), "time-limit", "processor time `D` for one test, such as 2s (default: the judge's)")
	flags.Var((*memoryFlag)(&call.limits.Memory), "memory-limit", "memory for one test, such as 512MB (default: the judge's)")
	flags.Uint32Var(&call.options.Seed, "seed", call.options.Seed, "the seed `S` of the random tests")
	flags.BoolVar(&call.noChecks, "no-checks", false, "don't run the build of C or C++ that checks for overflows and bad indexes")
	return call
}

func (c *judgeCall) ofBuiltIn(cmd *cobra.Command, p *solver.Problem, args []string) error {
	c.problemName, c.problem = p.ID, p
	if err := c.applyFlags(cmd, p.TimeLimit, p.MemoryLimit); err != nil {
		return err
	}
	return untilInterrupted(cmd, func(ctx context.Context) error { return c.judge(ctx, search.BuiltIn(p), args, cmd.ArgsLenAtDash() < 0) })
}

func (c *judgeCall) ofFolder(cmd *cobra.Command, f *folder.Folder, args []string) error {
	c.problemName, c.folder = f.Dir, f
	if err := cmp.Or(c.applyFlags(cmd, f.TimeLimit, f.MemoryLimit), f.NeedReference(), f.ReadTests()); err != nil {
		return err
	}
	if f.Title != "" {
		say("%s", printable(f.Title))
	}
	return withPrograms(cmd, f, func(ctx context.Context) error {
		go f.Build() //nolint:errcheck // beside the solution's own build; judge asks for the result
		return c.judge(ctx, search.Own(&f.Own), args, cmd.ArgsLenAtDash() < 0)
	})
}

// applyLimits takes the judge's limits where the flags give none.
func (c *judgeCall) applyLimits(cmd *cobra.Command, timeLimit time.Duration, memoryLimit int64) error {
	if !cmd.Flags().Changed("time-limit") {
		c.limits.Time = timeLimit
	}
	c.limits.Memory = cmp.Or(c.limits.Memory, memoryLimit)
	if c.limits.Time <= 0 || c.options.Runs < 0 {
		return wrongCall(cmd, errors.New("--time-limit must be positive, and --runs not negative"))
	}
	c.options.TimeLimit, c.options.MemoryLimit = c.limits.Time, c.limits.Memory
	return nil
}

func (c *judgeCall) applyFlags(cmd *cobra.Command, timeLimit time.Duration, memoryLimit int64) error {
	if err := c.applyLimits(cmd, timeLimit, memoryLimit); err != nil {
		return err
	}
	switch flags := cmd.Flags(); {
	case c.options.Budget <= 0:
		return wrongCall(cmd, errors.New("--budget must be positive"))
	case flags.Changed("runs") && !flags.Changed("budget"):
		c.options.Budget = 0
	case !flags.Changed("runs") && (flags.Changed("budget") || c.folder != nil):
		c.options.Runs = search.Unlimited
	}
	c.options.Workers = runtime.GOMAXPROCS(0)
	return nil
}

func (c *judgeCall) judge(ctx context.Context, task *search.Task, args []string, isFile bool) error {
	open := c.openCommand
	if isFile {
		open = c.buildFile
	}
	s, err := open(ctx, args)
	if err != nil {
		return err
	}
	defer s.Close()
	if c.folder != nil {
		if err := c.folder.Build(); err != nil {
			return err
		}
	}

	view := newJudgeView(s, c)
	view.warnings()
	var report judge.Report
	if s.refusal != nil {
		report.Failure = &judge.Failure{Result: *s.refusal}
	} else {
		c.options.HasChecks, c.options.Source, c.options.SharesFolder = s.hasChecks, []byte(s.code), !isFile
		c.options.Progress, c.options.Found = view.progress, view.found
		report, err = search.Run(task, s.run, c.options)
		view.endProgress()
	}
	if err != nil {
		return err
	}
	if view.report(&report); c.folder != nil && c.folder.IsGuessed {
		say("%s", lang.GuessWarning())
	}
	if c.asJSON {
		err = view.printJSON(&report)
	}
	return cmp.Or(err, view.writeErr, exitFor(report.Verdict()))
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
