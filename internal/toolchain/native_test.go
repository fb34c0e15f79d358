//go:build linux

package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/need"
)

func faulty(fault judge.Fault) expected { return expected{Verdict: judge.Faulty, Fault: &fault} }

func overflow(typeName, left, operator, right string) expected {
	return faulty(judge.Fault{Kind: judge.Overflow, Type: typeName, Operator: operator, Values: []string{left, right}})
}

func outside(name string, values ...string) expected {
	return faulty(judge.Fault{Kind: judge.Index, Name: name, Values: values})
}

func TestCpp(t *testing.T) {
	t.Parallel()
	s := buildFile(t, "faults.cpp", true)
	aborted := expected{Verdict: judge.Crash, Fault: &judge.Fault{Kind: judge.Abort}}
	inCall := overflow("int", "2000000000", "+", "2000000000")
	inCall.Fault.IsInCall = true
	s.expect(t, judge.Checked, map[string]expected{
		"product":    overflow("int", "200000", "*", "200000"),
		"long":       overflow("long long", "1099511627776", "*", "1099511627776"),
		"wide":       overflow("__int128", "-1267650600228229401496703205376", "*", "-1267650600228229401496703205376"),
		"accumulate": inCall,
		"division":   faulty(judge.Fault{Kind: judge.DivisionByZero}),
		"shift":      faulty(judge.Fault{Kind: judge.Shift, Type: "int", Values: []string{"40"}}),
		"unsized":    outside("unsized", "0", "0"),
		"array":      outside("cnt", "200000", "100005"),
		"one-past":   outside("cnt", "100005", "100005"),
		"grid":       outside("grid[g]", "4", "4"),
		"outer":      outside("seen", "5", "3"),
		"inner":      outside("a", "-1", "3"),
		"row":        outside("rows[g]", "0", "0"),
		"string":     outside("is"),
		"pointer":    outside("cnt"),
		"empty":      faulty(judge.Fault{Kind: judge.Empty, Name: "front"}),
		"null":       faulty(judge.Fault{Kind: judge.Null}),
		"no-return":  faulty(judge.Fault{Kind: judge.NoReturn}),
		"endless":    {Verdict: judge.Crash, Fault: stackOverflow},
		"assert":     aborted,
		"at":         aborted,
		"harmless":   {Output: "0 0 1 0"},
		"deep":       {Output: "200000 5"},
	})
	aborted.Detail = "signal: aborted"
	s.expect(t, judge.Timed, map[string]expected{
		"harmless": {Output: "0 0 1 0"},
		"deep":     {Output: "200000 5"},
		"too-deep": {Verdict: judge.Crash, Detail: "signal: segmentation fault", Fault: stackOverflow},
		"assert":   aborted,
		"huge":     {Verdict: judge.MemoryLimit, Detail: "signal: aborted"},
	})
	r := s.run(t, "317", judge.Timed)
	if r.Verdict != "" || r.Memory>>20 < 317 || r.Memory>>20 > 330 {
		t.Errorf("317 MB: %q, %d MB", r.Verdict, r.Memory>>20)
	}
}

func TestC(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.c", `#include <stdio.h>
#include <math.h>
int main(void) {
  int class[3], new = getchar();
  if (new == 'i') class[new] = 1; // @index
#ifdef ONLINE_JUDGE
  printf("%.0f", sqrt(new));
#endif
}`, true)
	s.expect(t, judge.Checked, map[string]expected{"index": outside("class", "105", "3"), "d": {Output: "10"}})
}

func TestTheLibrarysOwnDebugModeKeepsTheChecks(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.cpp", `#define _GLIBCXX_DEBUG
#include <vector>
int main(int n, char**) {
  return std::vector<int>(1)[n]; // @index
}`, true)
	s.expect(t, judge.Checked, map[string]expected{"index": {Verdict: judge.Crash, Fault: &judge.Fault{Kind: judge.Abort}}})
}

func TestUntouchedGlobalsAreCountedApart(t *testing.T) {
	t.Parallel()
	for size, megabytes := range map[string]int64{"400000000": 1525, "1000000000": 3814} {
		s := buildSample(t, "a.c", "int a["+size+"], b["+size+"/1000000], c; int main(void) { return a[c] + b[c]; }", false)
		r := s.run(t, "", judge.Timed)
		if r.Verdict != "" && r.Limit != judge.LargeMemory || r.Memory>>20 > 100 || r.WithGlobals>>20 != megabytes {
			t.Errorf("%s ints: %q, %d MB\n%s", size, r.Verdict, r.Memory>>20, r.Errors)
		}
	}
}

func TestLongCanHave32Bits(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.c", `#include <stdio.h>
int main(void) {
  long a = getchar();
  printf("%ld", a * 100000000L); // @d
}`, true)
	narrow, err := s.WithNarrowLong()
	if err != nil || narrow == nil {
		t.Fatal(narrow, err)
	}
	defer narrow.Close()
	fault := judge.Fault{Kind: judge.Overflow, Type: "int", Operator: "*", Values: []string{"100", "100000000"}}
	fault.MayBeLong = true
	sample{narrow, s.code}.expect(t, judge.Checked, map[string]expected{"d": faulty(fault)})
	for _, code := range []string{"long long a;", "int a = _Generic(1, int: 1, long: 2);"} {
		narrow, err = buildSample(t, "a.c", code+"int main(void) {}", false).WithNarrowLong()
		if narrow != nil || err != nil {
			t.Errorf("%s: a second build, or %v", code, err)
		}
	}
}

func TestWhatWasPrintedBeforeAHangIsRecovered(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.cpp", `#include <cstdio>
#include <iostream>
#include <unistd.h>
int main() { std::ios::sync_with_stdio(false); std::cout << "so "; printf("far"); pause(); }`, false)
	s.expect(t, judge.Unbuffered, map[string]expected{"": {Verdict: judge.TimeOut, Output: "so far"}})
}

func TestWarnings(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.cpp", `#define debug(x)
int f(int x) { if (x) return 1; }
int g(int x) { return g(x - 1) * x; }
int h(int x) { int sum; return sum + x; }
int i(int x) { return x++ * x++; }
int j(int x) { if (x > (1)); return x; }
int k(int x) { if (x) debug(x); int unused; return x; }
main() {}`, false)
	want := []judge.Warning{
		{Kind: judge.MissingReturn, Line: 2}, {Kind: judge.EndlessRecursion, Line: 3}, {Kind: judge.Uninitialised, Line: 4, Name: "sum"},
		{Kind: judge.Unsequenced, Line: 5, Name: "x"}, {Kind: judge.EmptyBody, Line: 6},
	}
	if !reflect.DeepEqual(s.Warnings, want) {
		t.Errorf("%+v", s.Warnings)
	}
}

func TestFilesAreBlamedOnlyOnEvidence(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]bool{
		`freopen("input.txt", "r", stdin); getchar();`:                                     true,
		`getchar(); freopen("output.txt", "w", stdout); puts("1");`:                        true,
		`if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin); getchar(); return 3;`:    false,
		`if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin); return 3;`:               false,
		`getchar(); fopen("log.txt", "w"); return 3;`:                                      false,
		`getchar(); if (!fopen("left-over", "wx")) return 0; puts("the folder is clean");`: false,
	} {
		s := buildSample(t, "a.c", "#include <stdio.h>\nint main(void) {\n"+body+"\n}", false)
		first, second := s.run(t, "1", judge.Timed), s.run(t, "1", judge.Timed)
		if first.TriedFiles != want || second.TriedFiles != want || string(first.Output) != string(second.Output) {
			t.Errorf("%s: %+v, then %+v", body, first, second)
		}
	}
}

func TestBrokenSanitizersAreLeftOut(t *testing.T) {
	need.Tool(t, "gcc")
	gcc, err := exec.LookPath("gcc")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	for reason, checkedBuild := range map[string]string{
		"cannot find -lasan": `echo cannot find -lasan >&2; exit 1`,
		"no shadow memory":   `printf '#!/bin/sh\necho no shadow memory >&2; exit 1' >` + checkedName + `; exec chmod +x ` + checkedName,
	} {
		script := "#!/bin/sh\ncase $* in *-fsanitize*) " + checkedBuild + ";; esac\nexec " + gcc + ` "$@"`
		if err := os.WriteFile(filepath.Join(dir, "gcc"), []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
		s := buildSample(t, "a.c", "int main(void) {}", true)
		if s.HasChecks || s.ChecksError == nil || !strings.Contains(s.ChecksError.Error(), reason) {
			t.Errorf("%s: %+v", reason, s.Program)
		}
		s.expect(t, judge.Timed, map[string]expected{"": {}})
	}
}
