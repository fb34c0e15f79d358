package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"upsolve/solver"
)

func withHint(err error, hint string) error {
	if hint == "" {
		return err
	}
	return fmt.Errorf("%w\nhint: %s", err, hint)
}

// commandHint guesses what was meant by a command that can't start.
func commandHint(p *solver.Problem, args []string) string {
	info, err := os.Stat(args[0])
	switch {
	case err != nil:
		return quotedHint(p, args)
	case info.IsDir():
		return ""
	case !isExecutable(info):
		return fmt.Sprintf("this file isn't executable; if it is source code, leave out the --: upsolve judge %s %s", p.ID, args[0])
	case filepath.Base(args[0]) == args[0]:
		return "a program in this folder needs its path: " + commandCall(p, localPath(args[0]), args[1:]...)
	default:
		return ""
	}
}

// fileHint guesses what was meant by a FILE that isn't source code.
func fileHint(p *solver.Problem, path string) string {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return quotedHint(p, []string{path})
	case isExecutable(info):
		return "a program that is ready to run comes after --: " + commandCall(p, localPath(path))
	default:
		return ""
	}
}

func quotedHint(p *solver.Problem, args []string) string {
	if !strings.Contains(args[0], " ") {
		return ""
	}
	return "give a command after --, and without quotation marks: " + commandCall(p, args[0], args[1:]...)
}

func commandCall(p *solver.Problem, program string, args ...string) string {
	return strings.Join(append([]string{"upsolve judge", p.ID, "--", program}, args...), " ")
}

func isExecutable(info os.FileInfo) bool {
	return !info.IsDir() && (info.Mode()&0o111 != 0 || filepath.Ext(info.Name()) == ".exe")
}

func localPath(path string) string {
	if filepath.Base(path) == path {
		return "." + string(filepath.Separator) + path
	}
	return path
}
