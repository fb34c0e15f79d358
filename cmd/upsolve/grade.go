package main

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"upsolve/internal/language"
	"upsolve/internal/oracle"
	"upsolve/internal/permalink"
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
	cmd.RunE = withProblem(call.run)
	return cmd
}

func (c *gradeCall) run(cmd *cobra.Command, p *subject, args []string) error {
	if err := c.open(cmd, p); err != nil {
		return err
	}
	if p.IsGuessed() {
		say("%s", lang.GuessWarning())
	}
	if link, err := p.link(); err == nil {
		c.link = &link
	} else {
		note(lang.Say("there are no links: {0}", err.Error()))
	}
	c.options.Oracle = oracle.Shared(p.Problem)
	return p.withPrograms(cmd, func(ctx context.Context) error {
		if err := p.programs.buildNow(); err != nil {
			return err
		}
		return c.grade(ctx, args[0])
	})
}

func (c *gradeCall) grade(ctx context.Context, dir string) error {
	names, err := c.submissionsIn(dir)
	if err != nil {
		return err
	}
	if language.OfFile(c.csvPath) != nil {
		return errors.New(lang.Say("--csv would write over {0}, which is source code", c.csvPath))
	}
	if c.csvPath != "" { // so that a wrong path shows before the work
		if err := needWritable(c.csvPath); err != nil {
			return err
		}
	}
	marks := c.markAll(ctx, dir, names)
	trouble := whyUnfinished(marks)
	saveErr := c.saveMarks(marks, trouble == nil && ctx.Err() == nil) // first, as a closed pipe ends the printing
	err = printMarks(marks)
	if saveErr != nil && ctx.Err() != nil { // or only the interruption would be told
		note(saveErr.Error())
	}
	return errors.Join(err, trouble, saveErr)
}

// markAll gives each core a file at a time. It returns the marks that were complete when the context ended.
func (c *gradeCall) markAll(ctx context.Context, dir string, names []string) []*mark {
	say("%s", lang.Say("judging {0} {0|file|files}", len(names)))
	marks, shown, done := make([]*mark, len(names)), shownNames(names), 0
	var paths []string
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	var mutex sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(names) && ctx.Err() == nil; i++ {
		workers.Go(func() error {
			m := c.markOf(ctx, paths[i], paths)
			m.file = shown[i]
			mutex.Lock()
			defer mutex.Unlock()
			if ctx.Err() == nil {
				marks[i], done = m, done+1
				say("[%d/%d] %s: %s", done, len(names), m.file, m.verdictName())
			}
			return nil
		})
	}
	_ = workers.Wait() // whatever goes wrong with a file is in its mark
	return slices.DeleteFunc(marks, func(m *mark) bool { return m == nil })
}
