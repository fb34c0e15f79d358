package need

import (
	"flag"
	"fmt"
	"os"
	"strconv"
	"testing"
)

// ending notes how a test was ended.
type ending struct {
	testing.TB
	how string
}

func (e *ending) Fatal(args ...any) { e.how += "fails: " + fmt.Sprint(args...) }
func (e *ending) Skip(args ...any)  { e.how += "skips: " + fmt.Sprint(args...) }

func setShort(t *testing.T, isShort bool) {
	before := testing.Short()
	set := func(value bool) {
		if err := flag.Set("test.short", strconv.FormatBool(value)); err != nil {
			t.Fatal(err)
		}
	}
	set(isShort)
	t.Cleanup(func() { set(before) })
}

func TestHowATestEnds(t *testing.T) {
	here := os.Args[0]
	tool := func(name string) func(testing.TB) { return func(t testing.TB) { Tool(t, name) } }
	file := func(path string) func(testing.TB) { return func(t testing.TB) { File(t, path, "make") } }
	for i, c := range []struct {
		ci      string
		isShort bool
		need    func(testing.TB)
		want    string
	}{
		{"", false, Time, ""},
		{"", true, Time, "skips: too slow for -short"},
		{"true", false, tool(here), ""},
		{"", true, tool(here), "skips: too slow for -short"},
		{"", false, tool("no-such"), "skips: needs no-such"},
		{"true", false, tool("no-such"), "fails: CI must have no-such"},
		{"true", true, file(here), ""},
		{"", false, file("no-such"), `skips: needs no-such, which "make" makes`},
		{"true", false, file("no-such"), `fails: CI must have no-such, which "make" makes`},
	} {
		t.Setenv("CI", c.ci)
		setShort(t, c.isShort)
		got := ending{TB: t}
		c.need(&got)
		if got.how != c.want {
			t.Errorf("case %d: got %q, want %q", i, got.how, c.want)
		}
	}
}

func TestCondition(t *testing.T) {
	for _, c := range []struct {
		ci, condition           string
		isShort, holds, isError bool
	}{
		{ci: "true", condition: "have:" + os.Args[0], holds: true},
		{condition: "have:" + os.Args[0], isShort: true},
		{condition: "have:no-such"},
		{ci: "true", condition: "have:no-such", isError: true},
		{condition: "misspelt", isError: true},
	} {
		t.Setenv("CI", c.ci)
		setShort(t, c.isShort)
		holds, err := Condition(c.condition)
		if holds != c.holds || (err != nil) != c.isError {
			t.Errorf("%+v: got %v, %v", c, holds, err)
		}
	}
}
