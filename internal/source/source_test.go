package source

import (
	"slices"
	"strings"
	"testing"

	"upsolve/internal/language"
)

func TestFileLines(t *testing.T) {
	for code, want := range map[string][]int{
		"#include <fstream>\nfreopen(\"input.txt\", \"r\", stdin);\nofstream out(\"output.txt\");": {2, 3},
		"// freopen(\"a\", \"r\", stdin);\n/* x\nfopen(\"a\", \"r\") */\nin.open(name);":           {4},
		"#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#else\nfopen(\"b\", \"r\");\n#endif": {4},
		"#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif":                                      nil,
		"#define LOCAL\n#if defined(LOCAL)\nfreopen(\"a\", \"r\", stdin);\n#endif":                 {3},
		"#if !defined(ONLINE_JUDGE)\nfreopen(\"a\", \"r\", stdin);\n#endif":                        nil,
		"freopen(\"/dev/stdin\", \"r\", stdin);\nint open = f(x);":                                 nil,
		"#if it is there\n# open('a')\nopen(0).read()\nwith open('input.txt') as f:":               {4},
		"new PrintWriter(System.out);\nnew Scanner(new File(\"input.txt\"));":                      {2},
		"f, _ := os.Open(\"input.txt\")":                                                           {1},
		"/* never closed":                                                                          nil,
	} {
		if got := FileLines(code); !slices.Equal(got, want) {
			t.Errorf("%q: %v, want %v", code, got, want)
		}
	}
}

func TestLanguages(t *testing.T) {
	for code, want := range map[string][2]bool{
		"#include <iostream>\nint main() {\nprint(x);\n}": {true, false},
		"'''\n#include <map>\n'''\nprint(1)":              {false, true},
		"n = int(input())":                                {false, true},
		"# include the last one\nimport sys":              {false, true},
		"main() {\nprint(1);\n}":                          {},
		"import java.util.*;\nclass A { f();\n}":          {},
		"":                                                {},
	} {
		if got := [2]bool{LooksLikeCpp(code), LooksLikePython(code)}; got != want {
			t.Errorf("%q: %v", code, got)
		}
	}
}

func TestOnlyCommentsMayBeUnreadable(t *testing.T) {
	for name, c := range map[string]map[string]int{
		"a.py": {
			"# @": 0, "x = '\\'' # it's @": 0, "def f():\n  '''\n  @\n  ''' # @": 0,
			"\nx = '# @'": 2, "print(\n'''@'''\n)": 2, "x = 1 // @": 1, "'''@'''.split()": 1, "x = \\\n'''@'''": 2,
		},
		"a.cpp": {
			"int x = 1'000; // @": 0, "/*\n@ */ char c = '\"'; // @": 0,
			`puts("// @");`: 1, "R\"x(\n// @)x\"": 2, "#define A '@'": 1,
		},
		"a.pas": {
			"{\n@ } (* ' @ *) // @": 0, `c := '\'; { @ }`: 0, `c := '"'; s := 'it''s'; { @ "}`: 0,
			"\nwrite('{ @ }')": 2, "s := #13'{@}'": 1, "x := a /* @ */": 1,
		},
		"a.go": {"`\n// @`": 2, "`\\` // @": 0},
	} {
		for code, want := range c {
			file := []byte(strings.ReplaceAll(code, "@", "\xe4\xe0"))
			if got := UnreadableLine(file, language.OfFile(name)); got != want {
				t.Errorf("%q: %d", code, got)
			}
		}
	}
}

func TestUnreadableLine(t *testing.T) {
	for file, want := range map[string]int{"a\r\n// \xf2\xe5\xf1\xf2": 2, "тест \uFFFD": 0, "\xff\xfea\x00": 0} {
		if got := UnreadableLine([]byte(file), nil); got != want {
			t.Errorf("%q: %d", file, got)
		}
	}
}
