// Package need skips a test for what it lacks. In CI a missing tool or file fails the test instead, since a test
// that is skipped there runs nowhere.
package need

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Time skips a test of more than a second or two under go test -short, as in make check.
func Time(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// Tool ends the test unless a compiler or an interpreter is on the PATH. Those take Time, too.
func Tool(t testing.TB, name string) {
	t.Helper()
	Time(t)
	if _, err := exec.LookPath(name); err != nil {
		missing(t, name)
	}
}

// File ends the test unless the path exists. The command is the one that makes it.
func File(t testing.TB, path, command string) {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		missing(t, fmt.Sprintf("%s, which %q makes", path, command))
	}
}

func missing(t testing.TB, what string) {
	t.Helper()
	if isCI() {
		t.Fatal("CI must have " + what)
	} else {
		t.Skip("needs " + what)
	}
}

// Condition is Tool for a script of testscript's, as [have:PROGRAM].
func Condition(condition string) (bool, error) {
	name, isKnown := strings.CutPrefix(condition, "have:")
	if !isKnown {
		return false, fmt.Errorf("unknown condition %q", condition)
	}
	_, err := exec.LookPath(name)
	if err != nil && isCI() {
		return false, fmt.Errorf("CI must have %s", name)
	}
	return err == nil && !testing.Short(), nil
}

func isCI() bool { return os.Getenv("CI") == "true" }
