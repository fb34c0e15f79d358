package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"upsolve/solver"
)

func testsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "tests PROBLEM DIR",
		Short:   "Write the fixed tests as NAME.in and NAME.out files, overwriting nothing",
		Example: "  upsolve tests cutting-out test",
		Args:    argsBetween(2, 2),
		RunE:    withProblem(writeTests),
	}
}

func writeTests(_ *cobra.Command, p *solver.Problem, args []string) error {
	folder, tests := args[0], p.FixedTests()
	for _, test := range tests {
		for _, extension := range []string{".in", ".out"} {
			path := filepath.Join(folder, test.Name+extension)
			if _, err := os.Lstat(path); err == nil {
				return fmt.Errorf("%s exists already, so nothing was written; name another folder", path)
			}
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, test := range tests {
		run := solver.Run{Input: p.TestInput(test)}
		run.Solve(p.Methods[0])
		run.Write()
		path := filepath.Join(folder, test.Name)
		if err := errors.Join(createFile(path+".in", p.Format.Append(nil, &run.Input)), createFile(path+".out", run.Output)); err != nil {
			return err
		}
	}
	fmt.Fprintln(os.Stderr, lang.Say("wrote {0} {0|test|tests} to {1}", "в {1} записано тестов: {0}", len(tests), folder))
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
