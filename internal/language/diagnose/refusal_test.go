package diagnose

import (
	"slices"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/language"
)

func sourceOf(name, code string) *Source {
	return &Source{Language: language.OfFile(name), Name: name, Code: code}
}

// These compilers are too slow to ask, or may be new enough to take the code.
func TestAnOldCompilerBlamesOnlyMistakes(t *testing.T) {
	for _, c := range []struct {
		name, code, said string
		want             judge.Limit
	}{
		{"a.kt", "a.sumOf { it }", "a.kt:1:3: error: unresolved reference: sumOf", judge.OldCompiler},
		{"a.kt", "a.summ()", "a.kt:1:3: error: unresolved reference: summ", ""},
		{"a.kt", "listOf(1, 2,)", "a.kt:1:13: error: expecting an argument", judge.OldCompiler},
		{"a.kt", `f(",)"`, "a.kt:1:7: error: expecting ')'", ""},
		{"a.kt", "", "a.kt:1:8: error: unresolved reference: kotlinx\nimport kotlinx.io.*", judge.MissingLibrary},
		{"a.rs", "", "error[E0599]: no method named `isqrt` found\n --> a.rs:1:5", judge.OldCompiler},
		{"a.rs", "", "error[E0599]: no method named `sqr` found\n --> a.rs:1:5", ""},
		{"a.cpp", "", "a.cpp:1:9: error: 'zip' is not a member of 'std::views'", judge.OldCompiler},
		{"a.cpp", "", "a.cpp:1:9: error: 'vectr' is not a member of 'std'", ""},
		{"a.cpp", "", "a.cpp:1:9: error: no match for 'operator>>' (types 'std::istream' and 'char*')", judge.Dialect},
		{"a.cpp", "", "a.cpp:1:9: error: no match for 'operator>>' (types 'std::istream' and 'int*')", ""},
	} {
		r := &judge.Result{Verdict: judge.CompileError, Errors: []byte(c.said)}
		sourceOf(c.name, c.code).Refusal(r)
		if r.Limit != c.want || r.Line != 1 || (r.Verdict == judge.CompileError) != (c.want == "") {
			t.Errorf("%s: %+v", c.said, r)
		}
	}
}

func TestEveryLanguagesSignsAreWellFormed(t *testing.T) {
	for id, all := range signs {
		for _, s := range all {
			for _, part := range []sign{{said: s.said}, {code: s.code}, {code: s.lacks}} {
				if part != (sign{}) && part.isIn("error", "x", "x") {
					t.Errorf("%s: %+v matches anything", id, part)
				}
			}
		}
	}
}

func TestARangeErrorIsSureOnlyOfAnArraysIndex(t *testing.T) {
	const declarations = "var h, a: array[1..9] of longint; s: string; w: array[1..9] of string;\n"
	for line, want := range map[string]bool{
		"read(a[i + 1]);": true, "for i := 1 to n + 1 do a[i] := a[i - 1];": true, "if (A[i] > x + 1) then": true,
		"h[i] := h[i - 1] * 31;": false, "inc(a[i]);": false, "if s[i] = ' ' then": false, "c := w[i][j];": false,
		"x := y; { a[i] }": false,
	} {
		if isOfPascalArray(declarations+line, 2) != want {
			t.Errorf("%s: %v", line, !want)
		}
	}
}

func TestLinesThatOpenFiles(t *testing.T) {
	for name, code := range map[string]string{
		"a.pas": "{ assign(f, 'a') } assign(input, '');\nAssignFile(f, 'input.txt');\n" +
			"{$IFDEF LOCAL}\nassign(f, name);\n{$ENDIF}",
		"a.rs": "// File::open(name)\nFile::open(\"input.txt\");\nFile::open(\"/dev/stdin\")",
		"a.cs": "new StreamReader(Console.OpenStandardInput());\nFile.ReadAllLines(name);\n" +
			"#if DEBUG\nnew StreamReader(\"a\");\n#endif",
		"a.kt": "readln()\nFile(\"input.txt\").readLines()",
	} {
		if got := sourceOf(name, code).FileLines(); !slices.Equal(got, []int{2}) {
			t.Errorf("%s: %v", name, got)
		}
	}
}
