//go:build linux

package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
)

// buildAmong builds one of some files, and sees that nothing is left beside them.
func buildAmong(t *testing.T, name string, files map[string]string) sample {
	t.Helper()
	need.Tool(t, language.OfFile(name).Tools[0])
	dir := t.TempDir()
	for file, text := range files {
		_ = os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o700)
		if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	program, err := Build(t.Context(), filepath.Join(dir, name), Options{Limits: testLimits})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		program.Close()
		_ = filepath.WalkDir(dir, func(path string, entry os.DirEntry, _ error) error {
			if _, isGiven := files[strings.TrimPrefix(path, dir+"/")]; !isGiven && !entry.IsDir() {
				t.Errorf("%s is left", path)
			}
			return nil
		})
	})
	return sample{Program: program}
}

func TestPythonsHelpers(t *testing.T) {
	t.Parallel()
	s := buildAmong(t, "main.py", map[string]string{
		"main.py": `import random
from solution import share
n = int(input())
if n == 1: import old
if n == 2: from numbers import read
if n == 3: import networkx_
if n == 4: from solution import absent
print(share(n) + random.randrange(1))`,
		"solution.py":     "from lib import share # \xe4\xe0",
		"lib/__init__.py": "from .parts import share",
		"lib/parts.py":    "def share(n):\n  return 60 // n",
		"random.py":       "exit('another student')",
		"numbers.py":      "def read(): pass",
		"old.py":          "yes = '\xe4\xe0'",
	})
	for _, isWarm := range []bool{false, true} {
		for input, want := range map[string]string{
			"6": "10\n", "0": "crash ZeroDivisionError lib/parts.py:2", "1": "runtime-limit encoding old.py",
			"2": "runtime-limit hidden-helper numbers.py", "3": "runtime-limit missing-library networkx_",
			"4": "crash ImportError",
		} {
			r := s.call(t, judge.Call{Input: []byte(input), MayBeWarm: isWarm})
			ending := strings.Fields(string(r.Verdict) + " " + string(r.Limit) + " " + r.Detail + " " + r.Within)
			got := strings.Join(ending, " ") + string(r.Output)
			if got != want || r.WasWarm != isWarm || strings.Contains(string(r.Errors), "upsolve-") {
				t.Errorf("%s: %q\n%s", input, got, r.Errors)
			}
		}
	}
}

func TestPythonsPathMayBeRelative(t *testing.T) {
	need.Tool(t, "python3")
	t.Chdir(t.TempDir())
	t.Setenv("PYTHONPATH", "lib")
	err := errors.Join(os.Mkdir("lib", 0o700), os.WriteFile("lib/mine.py", []byte("print(1)"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	buildSample(t, "a.py", "import mine", false).expect(t, judge.Timed, map[string]expected{"": {Output: "1\n"}})
}

func TestASourceIsNotItsOwnHelper(t *testing.T) {
	need.Tool(t, "python3")
	t.Chdir(t.TempDir())
	if err := os.WriteFile("absent.py", []byte("from absent import f"), 0o600); err != nil {
		t.Fatal(err)
	}
	program, err := Build(t.Context(), "./absent.py", Options{Limits: testLimits})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	r := sample{Program: program}.run(t, "", judge.Timed)
	if r.Limit != judge.MissingLibrary {
		t.Errorf("%s\n%s", r.Verdict, r.Errors)
	}
}

func TestJavasHelpers(t *testing.T) {
	need.Time(t)
	t.Parallel()
	const main = "public static void main(String[] x) {\nint n = new Scanner(System.in).nextInt();\n"
	files := map[string]string{
		"a/Main.java": "package a; import java.util.*; class Main {" + main +
			"System.out.print(Helper.share(n)); } }",
		"a/Helper.java":  "package a; class Helper { static int share(int n) { return lib.Parts.of(n); } } // \xe4\xe0",
		"lib/Parts.java": "package lib; public class Parts {\npublic static int of(int n) { return 60 / n; } }",
		"Alone.java":     "import java.util.*; class Alone {" + main + "System.out.print(n); } }",
		"Scanner.java":   "another student",
	}
	s := buildAmong(t, "a/Main.java", files)
	right, crash := s.run(t, "6", judge.Timed), s.run(t, "0", judge.Timed)
	alone := buildAmong(t, "Alone.java", files).run(t, "6", judge.Timed)
	isPlaced := crash.Within == "Parts.java:2" && crash.Line == 3
	if string(right.Output) != "10" || !isPlaced || string(alone.Output) != "6" {
		t.Errorf("%s\n%+v\n%s", right.Errors, crash, alone.Errors)
	}
}

func TestWhatTheCompilerMisses(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, code, detail, meant string
		limit                     judge.Limit
	}{
		{"a.cpp", `#include "absent/all"`, "absent/all", "", judge.MissingLibrary},
		{"a.cpp", `#include "debug.h"`, "debug.h", "", judge.MissingFile},
		{"a.cpp", "#include <iostrem>", "", "iostream", ""},
		{"a.cpp", "#if __has_include(<atcoder/no>)\n#endif\ndsu d;", "atcoder/no", "", judge.MissingLibrary},
		{"a.cpp", "// __has_include(<atcoder/no>)\ndsu d;", "", "", ""},
		{"a.c", "#include <iostream>", "", "", ""},
		{"A.java", "import javafx.absent.Pair; class A {}", "javafx.absent", "", judge.MissingLibrary},
		{"A.java", "class A { { system.out.println(); } }", "", "", ""},
		{"a.go", `package main; import "example.org/heap"`, "example.org/heap", "", judge.MissingLibrary},
	} {
		t.Run(c.code, func(t *testing.T) {
			r := buildSample(t, c.name, c.code, false).run(t, "", judge.Timed)
			isRefused := r.Verdict == judge.CompileError
			if r.Limit != c.limit || r.Detail != c.detail || r.Meant != c.meant || isRefused != (c.limit == "") {
				t.Errorf("%s %s %s %s\n%s", r.Verdict, r.Limit, r.Detail, r.Meant, r.Errors)
			}
		})
	}
}

func TestALibraryThatIsThereIsNotCalledMissing(t *testing.T) {
	t.Parallel()
	path := writeSource(t, "a.cpp", "#if __has_include(<atcoder/all>)\n#include <atcoder/all>\n#endif\nmint x;")
	if err := os.CopyFS(filepath.Dir(path), fstest.MapFS{"atcoder/all": {}}); err != nil {
		t.Fatal(err)
	}
	program, err := Build(t.Context(), path, Options{Limits: testLimits})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	if r := program.Refusal; r == nil || r.Verdict != judge.CompileError || r.Line != 4 {
		t.Errorf("%+v", r)
	}
}

func TestACommandsMissingLibraryIsNamed(t *testing.T) {
	t.Parallel()
	need.Tool(t, "python3")
	r := openCommand(t, Options{}, "python3", "-c", "import absent").run(t, "", judge.Timed)
	if r.Verdict != judge.RuntimeLimit || r.Detail != "absent" {
		t.Errorf("%+v", r)
	}
}

func TestARunGetsAJudgesEnvironment(t *testing.T) {
	for _, variable := range []string{
		"LOCAL=1", "LC_ALL=ru_RU.UTF-8", "PYTHONIOENCODING=cp1251", "PYTHONOPTIMIZE=1",
		"JAVA_TOOL_OPTIONS=-Duser.language=ru", "_JAVA_OPTIONS=-Duser.language=ru",
	} {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	for name, code := range map[string]string{
		"a.py": `import os; print("да 0.5", os.getenv("ONLINE_JUDGE"), __debug__ and not os.getenv("LOCAL"), end="")`,
		"A.java": `class A { public static void main(String[] x) {
			System.out.printf("да %.1f %s True", 0.5, System.getenv("ONLINE_JUDGE")); } }`,
	} {
		t.Run(name, func(t *testing.T) {
			buildSample(t, name, code, false).expect(t, judge.Timed, map[string]expected{"": {Output: "да 0.5 1 True"}})
		})
	}
}
