// Package need skips a test for a tool or a file that the machine lacks. In CI it fails the test instead, since a
// test that is skipped there runs nowhere.
package need

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Test is the part of testing.TB that is used here.
type Test interface {
	Helper()
	Fatal(args ...any)
	Skip(args ...any)
}

// Tool ends the test unless each of the programs is on the PATH.
func Tool(t Test, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			Missing(t, name)
		}
	}
}

// File ends the test unless the path exists. The command is the one that makes it.
func File(t Test, path, command string) {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		Missing(t, fmt.Sprintf("%s, which %q makes", path, command))
	}
}

// Missing ends the test for the lack of something else.
func Missing(t Test, what string) {
	t.Helper()
	if isCI() {
		t.Fatal("CI must have " + what)
	} else {
		t.Skip("needs " + what)
	}
}

// Condition is for testscript's Params. It answers [have:PROGRAM], which is [exec:PROGRAM] but an error in CI if
// the program is missing.
func Condition(condition string) (bool, error) {
	name, isKnown := strings.CutPrefix(condition, "have:")
	if !isKnown {
		return false, fmt.Errorf("unknown condition %q", condition)
	}
	_, err := exec.LookPath(name)
	if err != nil && isCI() {
		return false, fmt.Errorf("CI must have %s", name)
	}
	return err == nil, nil
}

func isCI() bool { return os.Getenv("CI") == "true" }
