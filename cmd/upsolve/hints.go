package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func withHint(err error, hint string) error {
	if hint == "" {
		return err
	}
	return fmt.Errorf("%w\nhint: %s", err, hint)
}

// commandHint guesses what was meant by a command that can't start.
func commandHint(problem string, args []string) string {
	info, err := os.Stat(args[0])
	switch {
	case err != nil:
		return quotedHint(problem, args)
	case info.IsDir():
		return ""
	case !isExecutable(info):
		return fmt.Sprintf("this file isn't executable; if it is source code, leave out the --: upsolve judge %s %s", problem, args[0])
	case filepath.Base(args[0]) == args[0]:
		return "a program in this folder needs its path: " + commandCall(problem, localPath(args[0]), args[1:]...)
	default:
		return ""
	}
}

// fileHint guesses what was meant by a FILE that isn't source code.
func fileHint(problem string, path string) string {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return quotedHint(problem, []string{path})
	case isExecutable(info):
		return "a program that is ready to run comes after --: " + commandCall(problem, localPath(path))
	default:
		return ""
	}
}

func quotedHint(problem string, args []string) string {
	if !strings.Contains(args[0], " ") {
		return ""
	}
	return "give a command after --, and without quotation marks: " + commandCall(problem, args[0], args[1:]...)
}

func commandCall(problem string, program string, args ...string) string {
	return strings.Join(append([]string{"upsolve judge", problem, "--", program}, args...), " ")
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
