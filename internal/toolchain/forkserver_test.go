//go:build linux

package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
)

// warm makes a run that has to be warm.
func (s sample) warm(t *testing.T, call judge.Call) judge.Result {
	t.Helper()
	call.MayBeWarm = true
	r := s.call(t, call)
	if !r.WasWarm {
		t.Errorf("%q was cold: %q\n%s", call.Args, r.Verdict, r.Errors)
	}
	return r
}

// number is what a warm run of that case prints.
func (s sample) number(t *testing.T, name string, mode judge.Mode) int {
	t.Helper()
	number, err := strconv.Atoi(string(s.warm(t, judge.Call{Args: []string{name}, Mode: mode}).Output))
	if err != nil {
		t.Fatal(err)
	}
	return number
}

func TestForksOfCpp(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds C++ twice")
	}
	t.Parallel()
	s := buildFile(t, "warm.cpp", true)
	for _, mode := range []judge.Mode{judge.Timed, judge.Checked} {
		t.Run(string(mode), func(t *testing.T) {
			t.Run("inherit no state", func(t *testing.T) { s.expectNoState(t, mode) })
			t.Run("have their own clocks", func(t *testing.T) { s.expectOwnClocks(t, mode) })
			t.Run("leave no child", func(t *testing.T) { s.expectNoChild(t, mode) })
			t.Run("fail as cold runs do", func(t *testing.T) { s.expectFailuresAlike(t, mode) })
		})
	}
	t.Run("meet the limits", s.expectLimits)
	t.Run("have their own peaks", s.expectOwnPeaks)
	t.Run("end with the keeper", s.expectEndWithKeeper) // last, since it spoils the session
}

func (s sample) expectNoState(t *testing.T, mode judge.Mode) {
	for _, args := range [][]string{
		{"globals"}, {"constructor"}, {"unread input"}, {"unflushed output"}, {"/dev/stdin"}, {"descriptors"},
		{"files"}, {"environment"}, {"settings"}, {"limits"}, {"deep"},
		{"arguments", "", "два слова", "-x"}, {"arguments", "a", "b", ""}, {"arguments"},
	} {
		for _, input := range []string{"a longer input than the next", "12 3"} {
			call := judge.Call{Input: []byte(input), Mode: mode, Args: args, Files: map[string][]byte{"given": {'1'}}}
			warm, cold := s.warm(t, call), s.call(t, call)
			isSilent := args[0] == "unflushed output" || args[0] == "deep"
			if warm.Verdict != "" || string(warm.Output) != string(cold.Output) || isSilent != (len(warm.Output) == 0) {
				t.Errorf("%q: %q\nwarm: %q\ncold: %q\n%s", args, warm.Verdict, warm.Output, cold.Output, warm.Errors)
			}
		}
	}
}

func (s sample) expectOwnClocks(t *testing.T, mode judge.Mode) {
	s.number(t, "clock", mode)
	asked := time.Now()
	constructed := time.Unix(0, int64(s.number(t, "clock", mode)))
	if constructed.Before(asked) {
		t.Errorf("the globals were made %v before the run", asked.Sub(constructed))
	}
	const spentMs = 200 // by each run of this case, after it has printed
	s.number(t, "processor clock", mode)
	ms := s.number(t, "processor clock", mode)
	if ms >= spentMs {
		t.Errorf("it starts at %d ms", ms)
	}
}

func (s sample) expectNoChild(t *testing.T, mode judge.Mode) {
	server := s.number(t, "parent", mode)
	child := s.number(t, "child", mode)
	if syscall.Kill(child, 0) == nil {
		t.Error("the child lives on")
	}
	if s.number(t, "parent", mode) != server {
		t.Error("the server was replaced")
	}
}

func (s sample) expectFailuresAlike(t *testing.T, mode judge.Mode) {
	cases := []string{"exit", "assert", "throw", "endless recursion"}
	if mode == judge.Checked {
		cases = append(cases, "overflow", "index")
	}
	for _, name := range cases {
		call := judge.Call{Mode: mode, Args: []string{name}}
		r := s.warm(t, call)
		warm, cold := withoutMeasures(r), withoutMeasures(s.call(t, call))
		if r.Verdict == "" || warm != cold {
			t.Errorf("%s:\nwarm: %s\ncold: %s\n%.1000s", name, warm, cold, r.Errors)
		}
	}
}

func withoutMeasures(r judge.Result) string {
	fault := r.Fault
	r.Time, r.Memory, r.WithGlobals, r.WasWarm, r.Errors, r.ErrorsCut, r.Fault = 0, 0, 0, false, nil, 0, nil
	return fmt.Sprintf("%+v %+v", r, fault)
}

func (s sample) expectLimits(t *testing.T) {
	const short = 50 * time.Millisecond
	for _, c := range []struct {
		args []string
		time time.Duration
		want judge.Verdict
	}{
		{[]string{"spin"}, short, judge.TimeOut},
		{[]string{"sleep"}, short, judge.TimeOut},
		{[]string{"flood"}, 0, judge.OutputLimit},
		{[]string{"fill", "4000"}, 0, judge.MemoryLimit},
		{[]string{"globals"}, 0, ""},
	} {
		r := s.warm(t, judge.Call{Mode: judge.Timed, Args: c.args, Time: c.time})
		if r.Verdict != c.want {
			t.Errorf("%q: %q", c.args, r.Verdict)
		}
	}
}

func (s sample) expectOwnPeaks(t *testing.T) {
	fill := func(megabytes string) judge.Result {
		return s.call(t, judge.Call{Mode: judge.Timed, Args: []string{"fill", megabytes}, MayBeWarm: true})
	}
	large, small, nearLimit := fill("200"), fill("0"), fill("250")
	if !large.WasWarm || large.Memory>>20 < 200 || large.Memory>>20 > 208 || !small.WasWarm || small.Memory != 0 {
		t.Errorf("%+v, then %+v", large, small)
	}
	if nearLimit.WasWarm || nearLimit.Memory>>20 < 250 {
		t.Errorf("%+v", nearLimit)
	}
}

func (s sample) expectEndWithKeeper(t *testing.T) {
	stat := func(pid int) procfs.ProcStat { // all zero for a process that is gone
		process, err := procfs.NewProc(pid)
		if err != nil {
			return procfs.ProcStat{}
		}
		stat, _ := process.Stat()
		return stat
	}
	server := s.number(t, "parent", judge.Timed)
	keeper := stat(server).PPID
	if keeper == 0 || stat(keeper).PPID != os.Getpid() {
		t.Fatal("no keeper of ours:", keeper)
	}
	link := filepath.Join(t.TempDir(), "pid")
	var run errgroup.Group
	run.Go(func() error {
		_, err := s.Run(judge.Call{Mode: judge.Timed, Args: []string{"linger", link}, MayBeWarm: true})
		return err
	})
	var fork int
	await(t, "the run to start", func() bool {
		pid, _ := os.Readlink(link)
		fork, _ = strconv.Atoi(pid)
		return fork != 0
	})
	if err := syscall.Kill(keeper, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	if run.Wait() == nil {
		t.Error("the run has a result")
	}
	for _, pid := range []int{fork, server} {
		await(t, "both to end", func() bool { return stat(pid).State == "" || stat(pid).State == "Z" })
	}
}

// await gives up only on what will never happen.
func await(t *testing.T, what string, hasHappened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !hasHappened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for", what)
		}
	}
}

func TestTheForkServerLeavesTheLibrarysNamesToTheProgram(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.c", `#include <stdio.h>
int fork[5], close, write, chdir, wait4, mmap, recvmsg, getpid, getppid, setpgid, prctl, serve, start;
int read(void) { return getchar(); }
int main(void) { putchar(read() + fork[0] + close + write); }`, true)
	for _, mode := range []judge.Mode{judge.Timed, judge.Checked} {
		r := s.warm(t, judge.Call{Mode: mode, Input: []byte("7")})
		if r.Verdict != "" || string(r.Output) != "7" {
			t.Errorf("%s: %+v", mode, r)
		}
	}
}

func TestAWarmRunHasThreadsAndCountsItsGlobals(t *testing.T) {
	t.Parallel()
	call := judge.Call{Mode: judge.Timed, MayBeWarm: true}
	r := buildSample(t, "a.cpp", `#include <cstdio>
#include <thread>
int main() { std::thread([] { putchar('7'); }).join(); }`, false).warm(t, call)
	if r.Verdict != "" || string(r.Output) != "7" {
		t.Errorf("%+v", r)
	}
	r = buildSample(t, "a.c", "char a[300 << 20];\nint main(int n, char **v) { return a[n]++; }", false).call(t, call)
	if r.Verdict != "" || r.WithGlobals>>20 != 300 {
		t.Errorf("%+v", r)
	}
}
