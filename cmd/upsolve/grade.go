package main

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/search"
	"upsolve/internal/sheet"
	"upsolve/internal/toolchain"
	"upsolve/solver"
)

// gradeCall is what the arguments of grade say.
type gradeCall struct {
	*judgeCall
	csvPath string
	link    *permalink.Link // to the problem; nil if the page can't have it
}

func gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade PROBLEM DIR",
		Short: "Judge every solution in a folder on the same tests, and print a table",
		Long: `Judge every solution in DIR and below it on the same tests, and print a table.
It runs the files with your own rights, in no sandbox: they can read, change and
send whatever you can. Use another account or a virtual machine for code that you don't trust.`,
		Example: `  upsolve grade sport submissions
  upsolve grade ./my-problem submissions --csv marks.csv --site https://example.org/upsolve/`,
		Args: argsBetween(2, 2),
	}
	call := &gradeCall{judgeCall: newJudgeCall(cmd)}
	cmd.Flags().IntVar(&call.options.Runs, "runs", call.options.Runs, "the number of small random tests, `N`, with two large ones for every 25")
	cmd.Flags().StringVar(&call.csvPath, "csv", "", "also write the table to `FILE`, for a spreadsheet")
	cmd.RunE = withProblem(call.ofBuiltIn, call.ofFolder)
	return cmd
}

func (c *gradeCall) ofBuiltIn(cmd *cobra.Command, p *solver.Problem, args []string) error {
	c.problemName, c.problem, c.link = p.ID, p, &permalink.Link{Problem: p}
	if err := c.applyLimits(cmd, p.TimeLimit, p.MemoryLimit); err != nil {
		return err
	}
	return untilInterrupted(cmd, func(ctx context.Context) error { return c.grade(ctx, search.BuiltIn(p), args[0]) })
}

func (c *gradeCall) ofFolder(cmd *cobra.Command, f *folder.Folder, args []string) error {
	c.problemName, c.folder = f.Dir, f
	if err := cmp.Or(c.applyLimits(cmd, f.TimeLimit, f.MemoryLimit), f.NeedReference(), f.ReadTests()); err != nil {
		return err
	}
	if f.IsGuessed {
		say("%s", lang.GuessWarning())
	}
	if parts, err := f.Files.Sheet(); err == nil {
		c.link = &permalink.Link{Problem: sheet.Problem, Sheet: parts}
	} else {
		note(lang.Say("there are no links: {0}", "ссылок не будет: {0}", err.Error()))
	}
	f.RememberReference()
	return withPrograms(cmd, f, func(ctx context.Context) error {
		if err := f.Build(); err != nil {
			return err
		}
		return c.grade(ctx, search.Own(&f.Own), args[0])
	})
}

func (c *gradeCall) grade(ctx context.Context, task *search.Task, dir string) error {
	names, err := c.submissionsIn(dir)
	if err != nil {
		return err
	}
	if toolchain.IsSource(c.csvPath) {
		return errors.New(lang.Say("--csv would write over {0}, which is source code", "--csv затёр бы исходный код {0}", c.csvPath))
	}
	if c.csvPath != "" { // so that a wrong path shows before the work
		if err := needWritable(c.csvPath); err != nil {
			return err
		}
	}
	marks := c.markAll(ctx, task, dir, names)
	err = errors.Join(printMarks(marks), c.writeCSV(marks))
	if i := slices.IndexFunc(marks, func(m *mark) bool { return m.verdict == judge.BrokenProblem }); i >= 0 && err == nil {
		return errors.New(printable(marks[i].reason))
	}
	return err
}

// markAll gives each core a file at a time. It returns the marks that were complete when the context ended.
func (c *gradeCall) markAll(ctx context.Context, task *search.Task, dir string, names []string) []*mark {
	marks, next := make([]*mark, len(names)), make(chan int, len(names))
	for i := range names {
		next <- i
	}
	close(next)
	say("%s", lang.Say("judging {0} {0|file|files}", "файлов для проверки: {0}", len(names)))
	var workers sync.WaitGroup
	var mutex sync.Mutex
	done := 0
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				m := c.markOf(ctx, task, dir, names[i])
				if ctx.Err() != nil {
					return
				}
				mutex.Lock()
				marks[i], done = m, done+1
				say("[%d/%d] %s: %s", done, len(names), oneLine(m.file), m.verdictName())
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	return slices.DeleteFunc(marks, func(m *mark) bool { return m == nil })
}
