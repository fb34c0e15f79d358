//go:build linux

package toolchain

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"upsolve/internal/judge"
	"upsolve/internal/language"
)

func TestPython(t *testing.T) {
	t.Parallel()
	s := buildFile(t, "cases.py", false)
	s.expect(t, judge.Timed, map[string]expected{
		"index":   {Verdict: judge.Crash, Detail: "IndexError"},
		"endless": {Verdict: judge.Crash, Detail: "RecursionError", Fault: stackOverflow},
		"thread":  {Verdict: judge.Crash, Detail: "ZeroDivisionError"},
		"huge":    {Verdict: judge.MemoryLimit, Detail: "MemoryError"},
		"library": {Verdict: judge.RuntimeLimit, Detail: "__pypy__"},
		"wide":    {Output: "40000000000\n"},
	})
	s.expect(t, judge.Unbuffered, map[string]expected{"hang": {Verdict: judge.TimeOut, Output: "so far\n"}})
	if !s.run(t, "file", judge.Timed).TriedFiles {
		t.Error("the missing file went unnoticed")
	}
	megabytes := s.run(t, "100", judge.Timed).Memory >> 20
	if megabytes < 80 || megabytes > 105 {
		t.Errorf("100 MB of its own count as %d", megabytes)
	}
}

func TestJava(t *testing.T) {
	t.Parallel()
	s := buildFile(t, "Cases.java", false)
	s.expect(t, judge.Timed, map[string]expected{
		"index":   {Verdict: judge.Crash, Detail: "IndexOutOfBoundsException"},
		"endless": {Verdict: judge.Crash, Detail: "StackOverflowError", Fault: stackOverflow},
		"deep":    {Output: "200000"},
		"317":     {Verdict: judge.MemoryLimit, Detail: "OutOfMemoryError"},
	})
	r := s.run(t, "garbage", judge.Timed)
	if r.Verdict != "" || r.Memory > testLimits.Memory {
		t.Errorf("%q, %d MB\n%s", r.Verdict, r.Memory>>20, r.Errors)
	}
}

func TestGoWithoutMainIsRefused(t *testing.T) {
	t.Parallel()
	if r := buildSample(t, "a.go", "package main", false).Refusal; r == nil || r.Line != 0 {
		t.Errorf("%+v", r)
	}
}

func TestARowOfTheTableIsEnoughForALanguage(t *testing.T) {
	known := language.All
	t.Cleanup(func() { language.All = known })
	language.All = append(slices.Clone(known), &language.Language{
		ID: "shell", Name: "Shell", Extensions: []string{".sh"}, Tools: []string{"bash"}, Runner: "bash",
		Build: []string{"-n", language.Source}, Run: []string{language.Runner, language.Folder + "/" + language.Source},
		Env:       []string{"LC_ALL=C"},
		ErrorLine: language.Source + `: line (\d+)`,
		Crash:     language.Source + `: line (?P<line>\d+): \w+: (?P<name>.*)`,
	})
	const code = "read word\n[ $word != slip ] || ehco # @slip\n[ $word != slip ] && echo $word\n"
	buildSample(t, "a.sh", code, false).expect(t, judge.Timed, map[string]expected{
		"slip": {Verdict: judge.Crash, Detail: "command not found"},
		"fine": {Output: "fine\n"},
	})
	if r := buildSample(t, "a.sh", "true\nfi\n", false).Refusal; r == nil || r.Line != 2 {
		t.Errorf("%+v", r)
	}
}

func TestJavaClasses(t *testing.T) {
	for code, want := range map[string][2]string{
		`class a { public static void main(String[] x) {} }`:                                 {"Main", "a"},
		`/* public class No */ class B { public class In {} char c = '}'; void main () {} }`: {"Main", "B"},
		`class T { void main() {} } public class P { String s = "{"; void main() {} }`:       {"P", "P"},
		`public class P { static class In { public static void main(String... x) {} } }`:     {"P", "P$In"},
	} {
		public, main := javaClasses(code)
		if [2]string{public, main} != want {
			t.Errorf("%s: %s, %s", code, public, main)
		}
	}
}

func TestGo(t *testing.T) {
	t.Parallel()
	buildFile(t, "cases.go", false).expect(t, judge.Timed, map[string]expected{
		"index":   {Verdict: judge.Crash, Detail: "index out of range [5] with length 0"},
		"endless": {Verdict: judge.Crash, Fault: stackOverflow},
		"echo":    {Output: "echo"},
	})
}

func TestRefusalsNameTheUsersFileAndLine(t *testing.T) {
	t.Parallel()
	for name, code := range map[string]string{
		"my a.cpp":  "int main() {\n  oops;\n}",
		"random.py": "x = 1\nif x oops:\n  pass",
		"a.java":    "class A {\n  oops\n}",
		"a_test.go": "package main\nfunc main() { oops }",
	} {
		t.Run(name, func(t *testing.T) {
			s := buildSample(t, name, code, true)
			r := s.Refusal
			if r == nil || r.Verdict != judge.CompileError || r.Line != 2 || !strings.Contains(string(r.Errors), name) || s.ChecksError != nil {
				t.Errorf("%+v", r)
			}
		})
	}
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	const yes = "\xe4\xe0" // in Windows-1251
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("print('да')\r\n")
	for _, c := range []struct{ name, code, output string }{
		{"utf16.py", utf16, "да\n"},
		{"declared.py", "# coding: cp1251\nprint('" + yes + "')", "да\n"},
		{"comment.py", "# coding: utf-8\n'''" + yes + "'''\nprint('#') # " + yes, "#\n"},
		{"comment.java", "class A { public static void main(String[] x) { System.out.print(1); } } // " + yes, "1"},
		{"comment.go", "package main /* " + yes + " */\nfunc main() {}", ""},
		{"bom.c", "\uFEFF#include <stdio.h>\r\nint main(void) { puts(\"да\"); }\r\n", "да\n"},
		{"bytes.c", "#include <stdio.h>\nint main(void) { puts(\"" + yes + "\"); }", yes + "\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			buildSample(t, c.name, c.code, false).expect(t, judge.Timed, map[string]expected{"": {Output: c.output}})
		})
	}
	for _, name := range []string{"a.py", "A.java", "a.go"} {
		t.Run(name, func(t *testing.T) {
			_, err := Build(t.Context(), writeSource(t, name, "\n\""+yes+`"`), Options{Limits: testLimits})
			refused, isRefused := errors.AsType[*EncodingError](err)
			if !isRefused || refused.Line != 2 {
				t.Error(err)
			}
		})
	}
}

func TestAMissingToolIsNamedAndNothingIsLeft(t *testing.T) {
	path, scratch := writeSource(t, "a.go", ""), t.TempDir()
	t.Setenv("PATH", "")
	t.Setenv("TMPDIR", scratch)
	_, err := Build(t.Context(), path, Options{Limits: testLimits, WithChecks: true})
	left, _ := os.ReadDir(scratch)
	if err == nil || !strings.Contains(err.Error(), "Go needs go,") || len(left) > 0 {
		t.Error(err, left)
	}
}
