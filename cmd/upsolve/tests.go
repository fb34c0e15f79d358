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

	"upsolve/internal/folder"
	"upsolve/internal/problem"
	"upsolve/solver"
)

func testsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "tests PROBLEM DIR",
		Short: "Write the fixed tests as NAME.in and NAME.out files, overwriting nothing",
		Long: `Write the fixed tests as NAME.in and NAME.out files, overwriting nothing.
A folder's own tests are followed by generated ones, as large as its reference can answer.`,
		Example: "  upsolve tests cutting-out test",
		Args:    argsBetween(2, 2),
		RunE:    withProblem(writeBuiltInTests, writeFolderTests),
	}
}

func writeBuiltInTests(_ *cobra.Command, p *solver.Problem, args []string) error {
	for _, test := range p.FixedTests() {
		stem := filepath.Join(args[0], test.Name)
		if err := cmp.Or(needAbsent(stem+".in"), needAbsent(stem+".out")); err != nil {
			return err
		}
	}
	var tests []problem.Test
	for _, test := range p.FixedTests() {
		run := solver.Run{Input: p.TestInput(test)}
		run.Solve(p.Methods[0])
		run.Write()
		tests = append(tests, problem.Test{Name: test.Name, Input: p.Format.Append(nil, &run.Input), Answer: run.Output})
	}
	return writeTests(args[0], tests)
}

func writeFolderTests(cmd *cobra.Command, f *folder.Folder, args []string) error {
	if err := cmp.Or(f.NeedReference(), f.ReadTests()); err != nil {
		return err
	}
	if err := needNoEarlierSet(args[0], f.Tests); err != nil {
		return err
	}
	return withPrograms(cmd, f, func(context.Context) error {
		tests, isCutShort, err := f.TestSet()
		if err != nil {
			return err
		}
		if isCutShort {
			note(lang.Say("the tests that the reference is too slow for are left out", "тесты, для которых эталон слишком медленный, пропущены"))
		}
		return writeTests(args[0], tests)
	})
}

// needNoEarlierSet refuses a name of the set under any number: only the reference's slow work settles those.
func needNoEarlierSet(dir string, fixed []problem.Test) error {
	names := []string{fromFormat, fromGenerator}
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

func writeTests(dir string, tests []problem.Test) error {
	var files []newFile
	for _, test := range tests {
		files = append(files, newFile{test.Name + ".in", test.Input}, newFile{test.Name + ".out", test.Answer})
	}
	if err := createFiles(dir, files); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, lang.Say("wrote {0} {0|test|tests} to {1}", "в {1} записано тестов: {0}", len(tests), dir))
	return nil
}
