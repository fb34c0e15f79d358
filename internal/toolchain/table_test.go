//go:build linux

package toolchain

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"upsolve/internal/judge"
)

func textOfCases(t *testing.T, name string) string {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

var (
	division = &judge.Fault{Kind: judge.DivisionByZero}
	wrapping = &judge.Fault{Kind: judge.Overflow, MayBeMeant: true}
)

func TestPascal(t *testing.T) {
	t.Parallel()
	s := buildFile(t, "cases.pas", true)
	s.expect(t, judge.Timed, map[string]expected{
		"wide": {Output: "100000"}, "deep": {Output: "2000000"}, "halt": {judge.Crash, "exit status 3", nil, ""},
		"divide": {judge.Crash, "Runtime error 200", division, ""},
	})
	for _, unchecked := range []string{"narrow", "overflow", "index", "assert"} {
		if r := s.run(t, unchecked, judge.Timed); r.Verdict != "" {
			t.Errorf("%s: %+v", unchecked, r)
		}
	}
	s.expect(t, judge.Checked, map[string]expected{
		"store":    {judge.Faulty, "Runtime error 201", &judge.Fault{Kind: judge.Range}, ""},
		"narrow":   {judge.Unconfirmed, "Runtime error 201", wrapping, ""},
		"overflow": {judge.Unconfirmed, "Runtime error 215", wrapping, ""},
		"empty":    {judge.Unconfirmed, "Runtime error 201", &judge.Fault{Kind: judge.Range, MayBeMeant: true}, ""},
		"nil":      {judge.Crash, "Runtime error 216", &judge.Fault{Kind: judge.BadAccess}, ""},
		"endless":  {judge.Crash, "Runtime error 202", stackOverflow, ""},
		"nothing":  {},
	})
	narrow, err := s.InDefaultPascalMode()(judge.Call{Input: []byte("wide\n"), Mode: judge.Timed})
	if string(narrow.Output) != "-31072" || err != nil {
		t.Errorf("%q, %v", narrow.Output, err)
	}
}

func TestPascalWithExceptionsAndAssertions(t *testing.T) {
	t.Parallel()
	code := textOfCases(t, "cases.pas")
	for units, name := range map[string]string{"crt": "Assertion failed", "crt, math": "EAssertionFailed"} {
		s := buildWith(t, "a.pp", strings.Replace(code, "crt", units, 1), Options{WithAssertions: true})
		r := s.run(t, "assert", judge.Timed)
		if !r.FailedAssertion || r.Detail != name || r.Line != s.lineOf("assert") {
			t.Errorf("%s: %+v", units, r)
		}
		if r := s.run(t, "divide", judge.Timed); r.Fault == nil || r.Line != s.lineOf("divide") {
			t.Errorf("%s: %+v", units, r)
		}
	}
}

func TestPascalAsItIsWritten(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		"{$mode fpc} begin write(sizeof(integer)) end.":                                               "2",
		"{$APPTYPE CONSOLE}{$R *.res} uses System.SysUtils; begin write(IntToStr(7)) end.":            "7",
		"{ \xf1\xf3\xec\xec\xe0 } (* it's \xe0 *) label 1; begin goto 1; 1: write(1) end.":            "1",
		"{ a { nested } comment } var n: integer; begin n := 1; n += 1; write(n, sizeof(n)) end.":     "24",
		"function f: byte; var result: byte; begin result := 3; f := result end; begin write(f) end.": "3",
		"var i: byte; begin for i := 1 to 4 do begin write(i); i := i + 1 end end.":                   "13",
		"begin {$ifndef ONLINE_JUDGE} assign(input, 'in.txt'); reset(input); {$endif} write(5) end.":  "5",
	} {
		s := buildSample(t, "A.DPR", code, false)
		r := s.run(t, "", judge.Timed)
		if string(r.Output) != want || r.Verdict != "" || s.UnreadableLine != 0 || s.FileLines != nil {
			t.Errorf("%s: %q, %s, lines %d and %v", code, r.Output, r.Errors, s.UnreadableLine, s.FileLines)
		}
	}
}

func TestRust(t *testing.T) {
	t.Parallel()
	s := buildFile(t, "cases.rs", true)
	s.expect(t, judge.Timed, map[string]expected{
		"deep":    {Output: "1000000"},
		"endless": {judge.Crash, "overflowed its stack", stackOverflow, ""},
		"index":   {judge.Crash, "index out of bounds: the len is 1 but the index is 6", nil, ""},
		"divide":  {judge.Crash, "attempt to divide by zero", division, ""},
		"thread":  {judge.Crash, "lost", nil, ""},
	})
	s.expect(t, judge.Checked, map[string]expected{
		"sum": {judge.Unconfirmed, "attempt to add with overflow", wrapping, ""},
	})
	sum, memory := s.run(t, "sum", judge.Timed), s.run(t, "memory", judge.Timed)
	if sum.Verdict != "" || memory.Verdict != judge.MemoryLimit || !s.run(t, "assert", judge.Timed).FailedAssertion {
		t.Errorf("%+v\n%+v", sum, memory)
	}
}

func TestKotlin(t *testing.T) {
	t.Parallel()
	s := buildWith(t, "cases.kt", textOfCases(t, "cases.kt"), Options{WithAssertions: true})
	s.expect(t, judge.Timed, map[string]expected{
		"deep": {Output: "300000"}, "newer": {Output: "3"},
		"parse":  {judge.Crash, "NumberFormatException", nil, ""},
		"assert": {judge.Crash, "AssertionError", nil, ""},
	})
}

func TestCSharp(t *testing.T) {
	t.Parallel()
	s := buildWith(t, "cases.cs", textOfCases(t, "cases.cs"), Options{WithAssertions: true})
	s.expect(t, judge.Timed, map[string]expected{
		"deep": {Output: "1000000"}, "numbers": {Output: "100000000000000000000 1.5"},
		"parse":  {judge.Crash, "FormatException", nil, ""},
		"assert": {judge.Crash, "AssertionFailed", nil, ""},
	})
	if r := buildFile(t, "cases.cs", false).run(t, "assert", judge.Timed); r.Verdict != "" {
		t.Errorf("a solution's assertions are on: %+v", r)
	}
}

func TestOnlyMistakesAreBlamed(t *testing.T) {
	t.Parallel()
	const abc, mistake = "dialect PascalABC.NET", "compile-error "
	const class = "using System;\nclass A { static void Main() {\n"
	for _, c := range []struct {
		name, code, want string
		line             int
	}{
		{"a.pas", "var a: byte;\nbegin read(a)\nwrite(a) end.", mistake, 3},
		{"a.pas", "var result: byte; { why? { -> } }\nbegin\nwrite('for var', b) end.", mistake, 3},
		{"a.pas", "uses mth; begin end.", mistake + "math", 1},
		{"a.pas", "unit a; interface implementation end.", mistake, 0},
		{"a.pas", "uses GraphABC; begin end.", "missing-library GraphABC", 1},
		{"a.pas", "begin\nvar a := 1; end.", abc, 2},
		{"a.pas", "begin write(1);\nvar a: integer; end.", abc, 2},
		{"a.pas", "begin Println(ReadInteger) end.", abc, 1},
		{"a.pas", "begin write(max(1, 2)) end.", abc, 1},
		{"a.pas", "var s: string; begin write(s.Length) end.", abc, 1},
		{"a.pas", "var сумма: integer; begin end.", abc, 1},
		{"a.pas", "begin reset(input, 'input.txt') end.", "dialect Delphi", 1},
		{"a.rs", "use proconio::input;\nfn main() { input! { n: usize } }", "missing-library proconio", 1},
		{"a.rs", "use own_crate::{a, b};\nfn main() {}", "missing-library own_crate", 1},
		{"a.rs", "fn main() {\nio::stdin(); }", mistake, 2},
		{"a.rs", "use std::colections::HashMap;\nfn main() {}", mistake, 1},
		{"a.rs", "fn main() {\nlet _ = [1].iter().intersperse(&2); }", "old-compiler Rust", 2},
		{"a.cs", class + "int x = 1\nx++; } }", mistake, 4},
		{"a.cs", "using System.Ling;\n" + class + "} }", mistake + "System.Linq", 1},
		{"a.cs", "using AtCoder;\n" + class + "} }", "missing-library AtCoder", 1},
		{"a.cs", class + "int F(int x) => x; } }", "old-compiler C#", 3},
		{"a.cs", class + "var s = Console.ReadLine()!; } }", "old-compiler C#", 3},
		{"a.cs", "Console.WriteLine(1);", "old-compiler C#", 1},
	} {
		r := buildSample(t, c.name, c.code, false).run(t, "", judge.Timed)
		got := string(r.Verdict) + " " + r.Meant
		if r.Verdict == judge.RuntimeLimit {
			got = string(r.Limit) + " " + r.Detail
		}
		if got != c.want || r.Line != c.line {
			t.Errorf("%s: %s on line %d\n%s", c.code, got, r.Line, r.Errors)
		}
	}
}
