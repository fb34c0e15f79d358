package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"upsolve/internal/problem"
	"upsolve/internal/testset"
)

func testsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "tests PROBLEM DIR",
		Short: "Write the fixed tests as NAME.in and NAME.out files, overwriting nothing",
		Long: `Write the fixed tests as NAME.in and NAME.out files, overwriting nothing.
A folder's own tests are followed by generated ones, as large as its reference can answer.
Those of an interactive problem are its hidden inputs.`,
		Example: "  upsolve tests cutting-out test",
		Args:    argsBetween(2, 2),
		RunE:    withProblem(writeTestSet),
	}
}

func writeTestSet(cmd *cobra.Command, p *subject, args []string) error {
	if err := cmp.Or(p.needAnswers(), p.readTests()); err != nil {
		return err
	}
	if p.FormatDoubt() != "" {
		say("%s", lang.Say("warning: {0}", lang.Say("the format is a guess or has unread sentences, so the problem "+
			"may not allow these tests")))
	}
	if !p.HasFullTestSet {
		if err := needNoEarlierSet(args[0], p.Tests); err != nil {
			return err
		}
	}
	return p.withPrograms(cmd, func(ctx context.Context) error {
		tests, err := untilInterrupted(ctx, func() ([]problem.Test, error) {
			tests, isCutShort, err := testset.Of(p.Problem)
			if isCutShort && !p.MakesAnswers() {
				note(lang.Say("the tests that the checker is too slow for are left out"))
			} else if isCutShort {
				note(lang.Say("the tests that the reference is too slow for are left out"))
			}
			return tests, err
		})
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		p.warnOfRounding(tests...)
		return writeTests(args[0], tests, p.MakesAnswers() && !p.IsInteractive())
	})
}

// needNoEarlierSet refuses a name of the set under any number: only the reference's slow work settles those.
func needNoEarlierSet(dir string, fixed []problem.Test) error {
	names := []string{problem.FromFormat, problem.FromGenerator}
	for _, test := range fixed {
		names = append(names, path.Base(test.Name))
	}
	numberedTest := regexp.MustCompile(`^\d{2,}-(.*)\.(?:in|out)$`)
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if parts := numberedTest.FindStringSubmatch(entry.Name()); parts != nil && slices.Contains(names, parts[1]) {
			return needAbsent(filepath.Join(dir, entry.Name()))
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// writeTests takes a nil answer for an empty one only where every test has an answer.
func writeTests(dir string, tests []problem.Test, haveAnswers bool) error {
	var files []newFile
	for _, test := range tests {
		files = append(files, newFile{test.Name + ".in", test.Input})
		if haveAnswers || test.Answer != nil {
			files = append(files, newFile{test.Name + ".out", test.Answer})
		}
	}
	if err := createFiles(dir, files); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, lang.Say("wrote {0} {0|test|tests} to {1}", len(tests), dir))
	if len(files) < 2*len(tests) {
		note(lang.Say("a test has no .out file where only the checker or the interactor can judge it"))
	}
	return nil
}
