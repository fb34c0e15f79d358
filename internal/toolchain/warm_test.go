//go:build linux

package toolchain

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"upsolve/internal/judge"
)

// sayIfWarm works because only a warm run has a frame above the program's.
const sayIfWarm = "import sys\nprint('warm' if sys._getframe().f_back else 'fresh', flush=True)\n"

func buildWarmCases(t *testing.T, options Options) sample {
	t.Helper()
	code, err := os.ReadFile("testdata/warm.py")
	if err != nil {
		t.Fatal(err)
	}
	return buildWith(t, "warm.py", string(code), options)
}

// expectAlike holds a warm run to a fresh one, in all but the measurements.
func (s sample) expectAlike(t *testing.T, args ...string) judge.Result {
	t.Helper()
	run := func(mayBeWarm bool) judge.Result {
		r := s.call(t, judge.Call{Input: []byte("один\r\n2 3\n"), Mode: judge.Timed, MayBeWarm: mayBeWarm,
			Args: args, Files: map[string][]byte{"given": []byte(args[0])}})
		r.Time, r.Memory, r.WithGlobals, r.WasWarm = 0, 0, 0, false
		return r
	}
	fresh, warm := run(false), run(true)
	if !reflect.DeepEqual(warm, fresh) {
		describe := func(r judge.Result) string {
			return fmt.Sprintf("%q %q, status %d, line %d, %.300q\n%.1000s", r.Verdict, r.Detail, r.ExitStatus, r.Line, r.Output, r.Errors)
		}
		t.Errorf("%.40q:\nwarm: %s\nfresh: %s", args, describe(warm), describe(fresh))
	}
	return warm
}

func TestAWarmRunIsLikeAFreshOne(t *testing.T) {
	t.Parallel()
	s := buildWarmCases(t, Options{WithAssertions: true})
	for verdict, cases := range map[judge.Verdict][]string{
		"": {"input", "buffer", "open(0)", "/dev/stdin", "fstat", "fileinput", "order of writes", "own stdout", "second stdout",
			"closed stdout", "atexit", "finalizer", "generator", "thread", "daemon", "names", "seeded",
			"traces of another run", "traces of another run"},
		judge.Crash:       {"past the end", "closed descriptor", "os._exit", "signal", "exception", "assertion", "hook", "failing thread"},
		judge.MemoryLimit: {"huge"},
	} {
		for _, name := range cases {
			r := s.expectAlike(t, name)
			if r.Verdict != verdict {
				t.Errorf("%s: %q\n%s", name, r.Verdict, r.Errors)
			}
		}
	}
	for _, status := range []string{"None", "0", "7", "256", "-1", "True", "0.0", "'why'", "[]"} {
		s.expectAlike(t, "exit", status)
	}
	s.expectAlike(t, "names", "", "два слова", "-x")
	s.expectAlike(t, "names", strings.Repeat("long", 20000))
}

func TestAWarmRunMayRecurseJustAsDeep(t *testing.T) {
	t.Parallel()
	s := buildWarmCases(t, Options{})
	var verdicts []judge.Verdict
	for depth := 993; depth <= 1000; depth++ {
		verdicts = append(verdicts, s.expectAlike(t, "recursion", strconv.Itoa(depth)).Verdict)
	}
	if !slices.Equal(slices.Compact(verdicts), []judge.Verdict{"", judge.Crash}) {
		t.Errorf("the limit isn't among these depths: %q", verdicts)
	}
}

func TestAWarmRunUsesFilesLikeAFreshOne(t *testing.T) {
	t.Parallel()
	s := buildWarmCases(t, withFiles("input.txt", "output.txt"))
	for _, name := range []string{"file", "unclosed file", "files as streams", "order of writes"} {
		s.expectAlike(t, name)
	}
	r := s.expectAlike(t, "endless file")
	if r.Verdict != judge.OutputLimit {
		t.Error(r.Verdict)
	}
}

func TestAWarmRunClosesAFileThatATypeHintKeepsAlive(t *testing.T) {
	t.Parallel()
	s := buildWith(t, "a.py", `from typing import List
class Node:
    def grow(self): pass
nodes: List[Node] = []
out = open("output.txt", "w")
out.write("answer")`, withFiles("", "output.txt"))
	s.expectAlike(t, "unused")
}

func TestAWarmRunMeetsTheLimitsAndTheNextIsWarmToo(t *testing.T) {
	t.Parallel()
	s := buildWith(t, "a.py", sayIfWarm+"exec(input())", Options{})
	for _, c := range []struct {
		code string
		time time.Duration
		want judge.Verdict
	}{
		{"while True: pass", 50 * time.Millisecond, judge.TimeOut},
		{"import time; time.sleep(1000)", 50 * time.Millisecond, judge.TimeOut},
		{"while True: print('x' * 4000)", 0, judge.OutputLimit},
		{"[b'x' * (1 << 20) for _ in range(4000)]", 0, judge.MemoryLimit},
		{"pass", 0, ""},
	} {
		r := s.call(t, judge.Call{Input: []byte(c.code), Mode: judge.Timed, Time: c.time, MayBeWarm: true})
		if r.Verdict != c.want || !strings.HasPrefix(string(r.Output), "warm\n") {
			t.Errorf("%s: %q, %.20q\n%s", c.code, r.Verdict, r.Output, r.Errors)
		}
	}
}

func TestARunIsFreshWhereWarmthCouldMatter(t *testing.T) {
	t.Parallel()
	for code, mode := range map[string]judge.Mode{
		"held = b'x' * (200 << 20)":                     judge.Timed,
		"import collections\nif 0: collections.abc.Set": judge.Timed,
		"pass": judge.Unbuffered,
	} {
		r := buildWith(t, "a.py", sayIfWarm+code, Options{}).call(t, judge.Call{Mode: mode, MayBeWarm: true})
		if string(r.Output) != "fresh\n" {
			t.Errorf("%s: %q\n%s", code, r.Output, r.Errors)
		}
	}
}

func TestWarmRunsAtOnceKeepTheirOwnInputAndRandomNumbers(t *testing.T) {
	t.Parallel()
	s := buildWith(t, "a.py", sayIfWarm+"import random\nprint(input(), sys.argv[1], open('given').read(), random.getrandbits(64))", Options{})
	var numbers sync.Map
	var runs sync.WaitGroup
	for i := range 4 {
		runs.Go(func() {
			for j := range 10 {
				name := fmt.Sprintf("%d-%d", i, j)
				r, err := s.Run(judge.Call{Input: []byte(name), Args: []string{name}, Files: map[string][]byte{"given": []byte(name)}, MayBeWarm: true})
				number, isOwn := strings.CutPrefix(string(r.Output), "warm\n"+strings.Repeat(name+" ", 3))
				_, isRepeated := numbers.LoadOrStore(number, true)
				if err != nil || !isOwn || isRepeated {
					t.Errorf("%s: %q, %v\n%s", name, r.Output, err, r.Errors)
				}
			}
		})
	}
	runs.Wait()
}

func TestOnlyHarmlessImportsArePreloaded(t *testing.T) {
	t.Parallel()
	got := pythonImports("import sys, math as m, numpy\nfrom collections import deque\nif x: import re; import this, math")
	if !slices.Equal(got, []string{"math", "collections", "re"}) {
		t.Error(got)
	}
}
