package main

import (
	"cmp"
	"context"
	"errors"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/oracle"
	"upsolve/internal/process"
	"upsolve/internal/search"
)

// judgeCall is what the arguments of judge say.
type judgeCall struct {
	options                        search.Options
	limits                         process.Limits
	site                           *siteFlag
	noChecks, asJSON               bool
	isDebugging                    bool
	wantsWhy, wantsFix, wantsTrace bool

	inputPath string // of the one input to run on, in place of a search

	problem *subject
}

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge PROBLEM [flags] (FILE | -- COMMAND...)",
		Short: "Run a solution on many tests, and print the smallest input that it fails",
		Long: `Run a solution on many tests, and print the smallest input that it fails.
PROBLEM is a built-in problem or a problem's folder.
FILE is source code in ` + language.Names("or") + ". A COMMAND is run as it is.",
		Example: `  upsolve judge sport solution.cpp
  upsolve judge ./my-problem --budget 1m solution.cpp
  upsolve judge sport --why solution.py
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
	call.options.Budget = search.DefaultBudget
	flags.Var((*timeFlag)(&call.options.Budget), "budget", "time `D` for the random tests; no limit if only --runs is given")
	flags.IntVar(&call.options.Runs, "runs", call.options.Runs, "the most small random tests, `N`, "+
		"with two large ones for every 25; no limit for a folder, or if only --budget is given")
	flags.StringVar(&call.inputPath, "input", "",
		"run only on the input in `FILE`, and show the output or the dialogue")
	flags.BoolVar(&call.wantsWhy, "why", false, "name the suspect lines, and say whether a small change helps")
	flags.BoolVar(&call.wantsFix, "fix", false, "as --why, and show that change")
	flags.BoolVar(&call.wantsTrace, "trace", false, "also print the run on the failing input, step by step")
	flags.BoolVar(&call.asJSON, "json", false, "print the whole report on standard output")
	flags.BoolVar(&call.isDebugging, "debug", false, "also print what each phase of the search ran and spent")
	cmd.RunE = withProblem(call.run)
	return cmd
}

// newJudgeCall adds the flags that judge and grade share.
func newJudgeCall(cmd *cobra.Command) *judgeCall {
	call, flags := &judgeCall{options: search.Defaults(), site: addSiteFlag(cmd)}, cmd.Flags()
	flags.Var((*timeFlag)(&call.limits.Time), "time-limit", "processor time `D` for one test, such as 2s (default: the judge's)")
	flags.Var((*memoryFlag)(&call.limits.Memory), "memory-limit", "memory for one test, such as 512MB (default: the judge's)")
	flags.Uint32Var(&call.options.Seed, "seed", call.options.Seed, "the seed `S` of the random tests")
	flags.BoolVar(&call.noChecks, "no-checks", false, "don't run the build that checks for overflows and bad indexes")
	return call
}

// open takes the problem's limits where the flags give none.
func (c *judgeCall) open(cmd *cobra.Command, p *subject) error {
	c.problem = p
	if !cmd.Flags().Changed("time-limit") {
		c.limits.Time = p.Time
	}
	c.limits.Memory = cmp.Or(c.limits.Memory, p.Memory)
	if c.limits.Time <= 0 || c.options.Runs < 0 {
		return wrongCall(cmd, errors.New("--time-limit must be positive, and --runs not negative"))
	}
	c.options.TimeLimit, c.options.MemoryLimit = c.limits.Time, c.limits.Memory
	return p.readTests()
}

func (c *judgeCall) run(cmd *cobra.Command, p *subject, args []string) error {
	switch flags := cmd.Flags(); {
	case c.options.Budget <= 0:
		return wrongCall(cmd, errors.New("--budget must be positive"))
	case flags.Changed("runs") && !flags.Changed("budget"):
		c.options.Budget = 0
	case !flags.Changed("runs") && (flags.Changed("budget") || !p.HasFullTestSet):
		c.options.Runs = search.Unlimited
	}
	c.options.Workers = runtime.GOMAXPROCS(0)
	if err := c.open(cmd, p); err != nil {
		return err
	}
	if err := c.readGivenInput(); err != nil {
		return err
	}
	if p.Title != "" {
		say("%s", printable(p.Title))
	}
	openSolution := c.buildFile
	if cmd.ArgsLenAtDash() >= 0 {
		openSolution, c.options.SharesFolder = c.openCommand, true
	}
	return p.withPrograms(cmd, func(ctx context.Context) error {
		var building errgroup.Group
		building.Go(p.programs.buildNow) // beside the solution
		s, err := openSolution(ctx, args)
		if err == nil {
			defer s.Close()
		}
		err = cmp.Or(err, building.Wait())
		if err != nil {
			return err
		}
		return c.judge(s)
	})
}

func (c *judgeCall) judge(s *solution) error {
	view := newJudgeView(s, c)
	view.warnings()
	c.options.Source, c.options.Progress, c.options.Found = []byte(s.code), view.progress, view.found
	s.work = &c.problem.programs.work
	c.options.Work, c.options.Oracle = s.work.total, oracle.Of(c.problem.Problem)
	var phases []search.Statistics
	if c.isDebugging {
		c.options.PhaseEnded = func(phase search.Statistics) { phases = append(phases, phase) }
	}
	report, err := s.judge(c.problem, c.options)
	if errors.Is(err, context.Canceled) { // the search may still be using the view
		if view.isTerminal {
			say("")
		}
		return err
	}
	view.endProgress()
	printPhases(phases)
	if err != nil {
		return err
	}
	view.report(&report)
	if err := view.languageNotes(&report); err != nil {
		return err
	}
	if c.problem.IsGuessed() {
		say("%s", lang.GuessWarning())
	}
	var trace *jsonTrace
	if c.wantsTrace {
		trace, err = view.trace(&report)
	}
	var why *jsonWhy
	if (c.wantsWhy || c.wantsFix) && err == nil {
		why, err = view.explain(&report)
	}
	if c.asJSON && err == nil {
		err = view.printJSON(&report, why, trace)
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
