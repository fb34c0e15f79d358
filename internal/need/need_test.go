package need

import (
	"fmt"
	"os"
	"testing"
)

// ending notes how a test was ended.
type ending string

func (e *ending) Helper()           {}
func (e *ending) Fatal(args ...any) { *e += ending("fails: " + fmt.Sprint(args...)) }
func (e *ending) Skip(args ...any)  { *e += ending("skips: " + fmt.Sprint(args...)) }

func TestWhatIsMissingSkipsATestButFailsItInCI(t *testing.T) {
	here := os.Args[0]
	for ci, how := range map[string]ending{"": "skips: needs ", "true": "fails: CI must have "} {
		t.Setenv("CI", ci)
		var present, noTool, noFile ending
		Tool(&present, here)
		File(&present, here, "make")
		Tool(&noTool, here, "no-such-tool")
		File(&noFile, "no-such-file", "make")
		if present != "" || noTool != how+"no-such-tool" || noFile != how+`no-such-file, which "make" makes` {
			t.Errorf("CI=%s: got %q, %q and %q", ci, present, noTool, noFile)
		}
	}
}

func TestCondition(t *testing.T) {
	for _, c := range []struct {
		ci, condition  string
		holds, isError bool
	}{
		{"", "have:" + os.Args[0], true, false},
		{"true", "have:" + os.Args[0], true, false},
		{"", "have:no-such-tool", false, false},
		{"true", "have:no-such-tool", false, true},
		{"", "misspelt", false, true},
	} {
		t.Setenv("CI", c.ci)
		if holds, err := Condition(c.condition); holds != c.holds || (err != nil) != c.isError {
			t.Errorf("%+v: got %v, %v", c, holds, err)
		}
	}
}
