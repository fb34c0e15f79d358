//go:build linux

package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"upsolve/internal/judge"
)

func TestRunsAtOnceKeepTheirOwnInputArgumentsAndFiles(t *testing.T) {
	t.Parallel()
	s := openCommand(t, Options{}, "sh", "-c", `cat - "$0"; ls`)
	var runs sync.WaitGroup
	for i := range 4 {
		runs.Go(func() {
			for j := range 5 {
				name := fmt.Sprintf("%d-%d", i, j)
				r, err := s.Run(judge.Call{Input: []byte(name), Args: []string{name}, Files: map[string][]byte{name: []byte(name)}})
				if err != nil || string(r.Output) != name+name+name+"\n" {
					t.Errorf("%s: %+v, %v", name, r, err)
				}
			}
		})
	}
	runs.Wait()
	if len(s.sessions.idle) > 4 {
		t.Errorf("%d sessions", len(s.sessions.idle))
	}
}

func TestACallMayHaveItsOwnTime(t *testing.T) {
	t.Parallel()
	const limit = 30 * time.Millisecond
	r := openCommand(t, Options{}, "sh", "-c", "while :; do :; done").call(t, judge.Call{Mode: judge.Checked, Time: limit})
	if r.Verdict != judge.TimeOut || r.Time < judge.CheckedSlowdown*limit || r.ExitStatus != -1 {
		t.Errorf("%+v", r)
	}
}

// death is how a program ended.
type death struct {
	status                    int
	hasTrace, failedAssertion bool
}

func deathOf(r judge.Result) death { return death{r.ExitStatus, r.HasTrace, r.FailedAssertion} }

func TestAssertionsExceptionsAndExitsAreToldApart(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		code              string
		assertion, thrown death
	}{
		"a.cpp": {`#include <cassert>
#include <cstdio>
int main() { int c = getchar(); assert(c != 'a'); if (c == 't') throw 1; return c == 'e'; }`, death{-1, false, true}, death{-1, true, false}},
		"a.py": {`c = input()
assert c != "a", "no"
if c == "t": raise ValueError("AssertionError")
exit("AssertionError" if c == "e" else 0)`, death{1, true, true}, death{1, true, false}},
		"A.java": {`class A { public static void main(String[] x) throws Exception {
int c = System.in.read(); assert c != 'a'; if (c == 't') throw new Error(); System.exit(c == 'e' ? 1 : 0); } }`, death{1, true, true}, death{1, true, false}},
		"a.go": {`package main
import "os"
func main() { c := []byte{0}; os.Stdin.Read(c); switch c[0] { case 'a': panic("assert: no"); case 't': panic("no"); case 'e': os.Exit(1) } }`,
			death{2, true, true}, death{2, true, false}},
	} {
		t.Run(name, func(t *testing.T) {
			s := buildWith(t, name, c.code, Options{WithAssertions: true})
			for input, want := range map[string]death{"a": c.assertion, "t": c.thrown, "e": {status: 1}, "-": {}} {
				r := s.run(t, input, judge.Timed)
				if deathOf(r) != want {
					t.Errorf("%s: %+v\n%s", input, deathOf(r), r.Errors)
				}
			}
		})
	}
}

func TestTheLibrarysAssertionsAreNotThePrograms(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.cpp", `#define _GLIBCXX_ASSERTIONS 1
#include <cassert>
#include <cstdio>
#include <vector>
int main() { assert(getchar() != 'a'); return std::vector<int>().back(); }`, true)
	for _, mode := range []judge.Mode{judge.Timed, judge.Checked} {
		own, library := s.run(t, "a", mode), s.run(t, "b", mode)
		if !own.FailedAssertion || library.FailedAssertion || library.Verdict == "" {
			t.Errorf("%s: %s\n%s", mode, own.Errors, library.Errors)
		}
	}
}

func TestAHeaderBesideTheSourceShadowsNoSystemHeader(t *testing.T) {
	t.Parallel()
	path := writeSource(t, "checker.c", "#include <stdio.h>\n#include <testlib.h>\nint main(void) { return PARTIAL; }")
	build := func() sample {
		program, err := Build(t.Context(), path, Options{Limits: testLimits})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { program.Close() })
		return sample{Program: program}
	}
	missing := build().Refusal
	if missing == nil || missing.Line != 2 || !strings.Contains(string(missing.Errors), "testlib.h") {
		t.Errorf("%+v", missing)
	}
	for name, text := range map[string]string{"testlib.h": "#define PARTIAL 7", "stdio.h": "#error shadowed"} {
		if err := os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	r := build().run(t, "", judge.Timed)
	if r.ExitStatus != 7 {
		t.Errorf("%d\n%s", r.ExitStatus, r.Errors)
	}
}
