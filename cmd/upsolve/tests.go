package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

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

func writeTests(dir string, tests []problem.Test) error {
	for _, test := range tests {
		for _, extension := range []string{".in", ".out"} {
			path := filepath.Join(dir, test.Name+extension)
			if _, err := os.Lstat(path); err == nil {
				return fmt.Errorf("%s exists already, so nothing was written; name another folder", path)
			}
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, test := range tests {
		path := filepath.Join(dir, test.Name)
		if err := errors.Join(createFile(path+".in", test.Input), createFile(path+".out", test.Answer)); err != nil {
			return err
		}
	}
	fmt.Fprintln(os.Stderr, lang.Say("wrote {0} {0|test|tests} to {1}", "в {1} записано тестов: {0}", len(tests), dir))
	return nil
}

func createFile(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
