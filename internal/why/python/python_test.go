package python

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/grammar/grammartest"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/process"
	"upsolve/internal/toolchain/toolchaintest"
	"upsolve/internal/why/mutant"
)

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	os.Exit(m.Run())
}

func programOf(t *testing.T, code, input string) mutant.Program {
	t.Helper()
	return mutant.Program{
		Code: code, Language: language.Python, Parser: grammartest.Parser(t), Build: toolchaintest.Builder(t, "a.py"),
		Inputs: [][]byte{[]byte(input)}, Numbers: []int64{998244353}, Words: []string{"Yes", "No"},
	}
}

func setOf(t *testing.T, program mutant.Program) *set {
	t.Helper()
	made, err := New(t.Context(), program)
	if err != nil {
		t.Fatal(err)
	}
	return made.(*set)
}

// replacing gives the set one edit for each text, in place of the code's first `old`.
func (s *set) replacing(old string, texts ...string) (trials []mutant.Trial) {
	at := strings.Index(string(s.code), old)
	s.edits = nil
	for i, text := range texts {
		s.edits = append(s.edits, mutant.Edit{Changes: []mutant.Change{{Start: at, End: at + len(old), Text: text}}})
		trials = append(trials, mutant.Trial{Edit: i, Input: []byte("3\n")})
	}
	return trials
}

func outputsOf(t *testing.T, s *set, trials []mutant.Trial) (outputs []string) {
	t.Helper()
	outcomes, err := s.Run(t.Context(), trials)
	if err != nil {
		t.Fatal(err)
	}
	for _, outcome := range outcomes {
		if outcome.HasFailed {
			outcome.Output = []byte("failed")
		}
		outputs = append(outputs, strings.TrimSpace(string(outcome.Output)))
	}
	return outputs
}

// expectEach runs the programs in one driver, twice over, so that each comes after all the others.
func expectEach(t *testing.T, s *set, want string, programs ...string) {
	t.Helper()
	trials := s.replacing("pass", programs...)
	for i, got := range outputsOf(t, s, slices.Concat(trials, trials)) {
		if got != want {
			t.Errorf("got %q, want %q, of\n%s", got, want, programs[i%len(programs)])
		}
	}
}

func TestEachWayOfReadingAndWriting(t *testing.T) {
	program := programOf(t, "pass\n", "")
	expectEach(t, setOf(t, program), "3",
		"print(input())",
		"import sys\nsys.stdout.write(sys.stdin.readline())\nprint(4, file=sys.stderr)",
		"import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
		"open(1, 'w').write(open(0).read())",
		"print(open('/dev/stdin').read())",
		"import os\nos.write(1, os.read(0, os.fstat(0).st_size))",
		"import os, sys\nif 'r' not in sys.stdout.mode: os.write(sys.stdout.fileno(), os.read(sys.stdin.fileno(), 9))",
		"print(input())\nexit()\nprint(4)",
		"import os\nprint(input(), flush=True)\nprint(4)\nos._exit(0)",
		"import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(input())).start()",
		"import atexit, io, sys\nsys.stdout = s = io.StringIO()\nprint(input())\n"+
			"atexit.register(lambda: sys.__stdout__.write(s.getvalue()))",
		"import sys\nsys.setrecursionlimit(10**9)\nf = lambda n: f(n - 1) if n else input()\nprint(f(100))",
		"import builtins\nprint(input())\nbuiltins.input = None",
		"import decimal\nprint(decimal.getcontext().prec - 25)\ndecimal.getcontext().prec = 5",
		"print(globals().get('kept', 3))\nkept = 4",
		"for i in range(10**18):\n    if i == 3: break\nprint(i)",
	)
}

func TestConditionsThatGoOneWay(t *testing.T) {
	program := programOf(t, "k = int(input())\nprint((k if k else 1) if k * k < 900 else 0)\n"+
		"if k > 1: pass\nelif k > 5: pass\nwhile k < 0:\n    if k: k += 1\n", "1")
	program.IsForCover = true
	lines, err := setOf(t, program).OneSided(t.Context(), [][]byte{[]byte("0"), []byte("6")})
	if err != nil || !slices.Equal(lines, []int{2, 4}) {
		t.Errorf("got %v, %v", lines, err)
	}
}

func TestFutureImportHoldsForAllStatements(t *testing.T) {
	const code = "from __future__ import annotations\npass\nif __name__ == '__main__': f(3)"
	expectEach(t, setOf(t, programOf(t, code, "")), "3", "def f(a: Unknown): print(a)")
}

func TestProblemsFiles(t *testing.T) {
	program := programOf(t, "pass\n", "")
	program.InputFile, program.OutputFile = "input.txt", "output.txt"
	build := program.Build
	program.Build = func(v judge.Variant) (judge.Built, error) {
		// As a judge with files does.
		const first = "\nwith open('input.txt', 'w') as f: f.write(input())\nserve("
		v.Code = strings.Replace(v.Code, "\nserve(", first, 1)
		v.Code += "real_open(1, 'w').write(real_open('output.txt').read())\n"
		return build(v)
	}
	expectEach(t, setOf(t, program), "3",
		"print(4)\nopen('OUTPUT.TXT', 'w').write(open('input.txt').read())",
		"import sys\nsys.stdin = open('input.txt')\nsys.stdout = open('output.txt', 'w')\nprint(input())")
}

func TestRunawaysAreStoppedByTheDriver(t *testing.T) {
	program := programOf(t, "pass\n", "")
	build, deaths := program.Build, 0
	program.Build = watched(build, func(r *judge.Result) { deaths += oddIf(r.Verdict != "", 1) })
	expectEach(t, setOf(t, program), "failed",
		"while True: pass",
		"while True:\n    try:\n        while True: pass\n    except: pass",
		"while True: print('x' * 1000)",
		"def f(): f()\nimport sys\nsys.setrecursionlimit(10**9)\nf()",
		"n = 10\nn**n**9", "pow(10, 10**10)", "[0] * 10**10", "1 << 10**11", "n = 3\nwhile True: n *= n",
		"s = 'a'\nwhile True: s += s", "sum(range(10**18))", "print(*range(10**18))", "[0 for i in range(10**18)]",
		"import itertools\nlist(itertools.permutations(range(20)))", "import math\nmath.factorial(10**9)",
		"exit(1)", "1 / 0", "break", "if",
	)
	if deaths > 0 {
		t.Errorf("the driver was ended %d times", deaths)
	}
}

func watched(build judge.Builder, see func(*judge.Result)) judge.Builder {
	return func(v judge.Variant) (judge.Built, error) {
		built, err := build(v)
		run := built.Run
		built.Run = func(call judge.Call) (judge.Result, error) {
			result, err := run(call)
			see(&result)
			return result, err
		}
		return built, err
	}
}

func TestTrialThatEndsTheDriverIsFound(t *testing.T) {
	for _, losesOutput := range []bool{false, true} {
		program := programOf(t, "pass\n", "")
		program.Build = watched(program.Build, func(r *judge.Result) {
			if losesOutput && r.Verdict != "" {
				r.Output = nil
			}
		})
		s := setOf(t, program)
		programs, want := slices.Repeat([]string{"print(1)"}, 70), slices.Repeat([]string{"1"}, 70)
		programs[40], want[40] = "import posix\nposix._exit(3)", "failed"
		if got := outputsOf(t, s, s.replacing("pass", programs...)); !slices.Equal(got, want) {
			t.Errorf("where it loses its output (%t): %q", losesOutput, got)
		}
	}
}

func TestMutantMayWorkAsLongAsTheProgram(t *testing.T) {
	s := setOf(t, programOf(t, "print(sum(1 for i in range(50000)))\n", ""))
	got := outputsOf(t, s, s.replacing("50000", "100000", "5000000"))
	if !slices.Equal(got, []string{"100000", "failed"}) {
		t.Error(got)
	}
}

func TestMutantMayGoAsDeepAsTheProgram(t *testing.T) {
	const code = "import sys\nsys.setrecursionlimit(10**9)\nf = lambda n: f(n - 1) if n else 7\nprint(f(%d))\n"
	for own, want := range map[int]string{5: "failed", 2000: "7"} {
		s := setOf(t, programOf(t, fmt.Sprintf(code, own), ""))
		if got := outputsOf(t, s, s.replacing(fmt.Sprint(own), "3000")); got[0] != want {
			t.Errorf("beside a depth of %d: %s", own, got)
		}
	}
}

const branching = `n = int(input())
if n < 0:
    print("below")
elif (n >
      5):
    print("above")
else:
    print(n)
`

func TestCover(t *testing.T) {
	s := setOf(t, programOf(t, branching, "3"))
	got, err := s.Cover(t.Context(), [][]byte{[]byte("-1"), []byte("3"), []byte("x")})
	want := [][]int{{1, 2, 3}, {1, 2, 4, 5, 8}, {1}}
	if err != nil || !slices.EqualFunc(got, want, slices.Equal) {
		t.Error(got, err)
	}
	if slices.ContainsFunc(s.Edits(), func(e mutant.Edit) bool { return e.Line == 3 || e.Line == 6 }) {
		t.Error("a line that didn't run is edited")
	}
}

func TestSetForCoverHasNoEdits(t *testing.T) {
	program := programOf(t, branching, "3")
	program.IsForCover = true
	if edits := setOf(t, program).Edits(); len(edits) > 0 {
		t.Errorf("it has %d", len(edits))
	}
}

const nested = `def best(a):  # лучший
	top = run = 0; low = 9
	for i, x in enumerate(a):
		if x > a[i - 1] and not x == 5 or i == 0: run += 1; low = min(low, x)
		elif x % 2:
			run = 1

			continue
		else:
			top = max(top,
				run * 2)
		top += 1
	return top - low
n = int(input()); a = [n, 4, 1, 2, 0]
if n: print(best(a))
print("no" if n > 3 else a[1:])`

// The driver compiles only a part of each mutant, which must come to the same as compiling it whole.
func TestMutantsRunAsTheirTextsDo(t *testing.T) {
	need.Time(t)
	s := setOf(t, programOf(t, nested, "3\n"))
	var trials []mutant.Trial
	var texts []string
	for i, edit := range s.Edits() {
		trials = append(trials, mutant.Trial{Edit: i, Input: []byte("3\n")})
		texts = append(texts, edit.Apply(nested))
	}
	whole := setOf(t, programOf(t, "pass", ""))
	got, want := outputsOf(t, s, trials), outputsOf(t, whole, whole.replacing("pass", texts...))
	var checks []string
	for i, text := range texts {
		if got[i] != want[i] {
			t.Errorf("got %q, want %q, of\n%s", got[i], want[i], text)
		}
		checks = append(checks, "compile('''"+strings.ReplaceAll(text, `\`, `\\`)+"''', '', 'exec')")
	}
	for i, output := range outputsOf(t, whole, whole.replacing("pass", checks...)) {
		if output != "" {
			t.Errorf("this isn't Python:\n%s", texts[i])
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(got)))) < 10 {
		t.Errorf("few outputs differ: %q", got)
	}
}
