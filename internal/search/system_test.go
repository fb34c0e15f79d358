package search

import (
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

func TestAFailureOnOneSystemDependsOnIt(t *testing.T) {
	const tooMuch = 400 << 20
	right, wrong := judge.Result{Output: []byte("5")}, judge.Result{Output: []byte("6")}
	untouched := judge.Result{Output: right.Output, WithGlobals: tooMuch}
	touched := judge.Result{Output: right.Output, WithGlobals: tooMuch, Memory: tooMuch}
	doubtful := judge.Result{Output: right.Output, Doubt: judge.Doubt{Kind: judge.LetterCase}}
	wrongToo := judge.Result{Output: wrong.Output, WithGlobals: tooMuch}
	for name, c := range map[string]struct {
		system          string
		run             judge.Result
		narrow          *judge.Result
		want, suspected judge.Verdict
	}{
		"untouched":            {"", untouched, nil, judge.Depends, judge.MemoryLimit},
		"untouched on Linux":   {sheet.Linux, untouched, nil, judge.Passed, ""},
		"untouched on Windows": {sheet.Windows, untouched, nil, judge.MemoryLimit, ""},
		"touched":              {"", touched, nil, judge.MemoryLimit, ""},
		"touched on Linux":     {sheet.Linux, touched, nil, judge.MemoryLimit, ""},
		"untouched, and wrong": {"", wrongToo, nil, judge.WrongAnswer, ""},
		"wrong only if narrow": {"", right, &wrong, judge.Depends, judge.WrongAnswer},
		"wrong only if wide":   {"", wrong, &right, judge.Depends, judge.WrongAnswer},
		"in doubt if narrow":   {"", wrong, &doubtful, judge.Depends, judge.WrongAnswer},
		"wrong with either":    {"", wrong, &wrong, judge.WrongAnswer, ""},
		"right with either":    {"", right, &right, judge.Passed, ""},
		"narrow can't run":     {"", wrong, &judge.Result{Verdict: judge.RuntimeLimit}, judge.WrongAnswer, ""},
		"a size_t is in doubt": {"", judge.Result{Output: wrong.Output, WordSizeLine: 3}, nil, judge.RuntimeLimit, ""},
	} {
		p, options := problem.BuiltIn(cuttingOut), Defaults()
		p.System = c.system
		if c.narrow != nil {
			options.OnWindows = func(judge.Call) (judge.Result, error) { return *c.narrow, nil }
		}
		f, _, err := RunOnce(p, func(judge.Call) (judge.Result, error) { return c.run, nil }, options, []byte("1 1\n5"))
		isOfLinux := name == "wrong only if wide" || name == "in doubt if narrow"
		if err != nil || f.Verdict != c.want || f.Doubt.Verdict != c.suspected || f.Doubt.IsOfLinux != isOfLinux {
			t.Errorf("%s: %v, %+v", name, err, f)
		}
	}
}
