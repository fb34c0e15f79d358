package python

import (
	"slices"
	"strings"
	"testing"

	"upsolve/internal/grammar/grammartest"
	"upsolve/internal/language"
	"upsolve/internal/why/mutant"
)

func rootOf(t *testing.T, code string) *node {
	t.Helper()
	root, err := grammartest.Parser(t).Parse(language.Python, code)
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// mutantsOf goes by the text alone, but that a is a list of numbers, s a text, and other single letters numbers.
func mutantsOf(t *testing.T, code string) (mutants []string, edits []mutant.Edit) {
	t.Helper()
	root, seen := rootOf(t, code), observed{types: map[span]valueType{}}
	for n := range root.All() {
		if name := n.Text(code); n.Is("VariableName") && len(name) == 1 {
			seen.types[spanOf(n)] = "int"
			if other := map[string]valueType{"a": "list int", "s": "str"}[name]; other != "" {
				seen.types[spanOf(n)] = other
			}
		}
	}
	program := mutant.Program{Code: code, Numbers: []int64{998244353}, Words: []string{"Yes", "No"}}
	edits, _ = mutant.Likeliest(code, editsOf(program, root, seen), mostEdits)
	for _, edit := range edits {
		mutants = append(mutants, edit.Apply(code))
	}
	return mutants, edits
}

const reading = "n, m, a, s = read()\n"

// versions takes a text in which «x→y» is x before an edit, and y after it.
func versions(text string) (before, after string) {
	before, after = reading, reading
	for piece := range strings.SplitSeq(text, "»") {
		same, change, _ := strings.Cut(piece, "«")
		old, edited, _ := strings.Cut(change, "→")
		before, after = before+same+old, after+same+edited
	}
	return before, after
}

func TestEditsThatStudentsNeed(t *testing.T) {
	for _, text := range []string{
		"if n «<→<=» m: f()",
		"if 1 «<→<=» n «<→<=» m: f()",
		"if n==1«→ or m==0»: f()",
		"if not n« and m→»: f()",
		"if «→(»n or m«→)» and s: f()",
		"if n == 1 or «→n == »2: f()",
		"if «→(»n or m«→) and n > 0»: f()",
		"for i in range(«→1, »n«→ + 1»): f(i)",
		"for i in range(n«-1→»): f(i)",
		"x=n*«m→(m-1)»",
		"x = n * «(m + 1)→m»",
		"x = «n // m + 1→(n + m - 1) // m»",
		"x = «int(n / m)→n // m»",
		"x = «→abs(»n - m«→)»",
		"x = «→max(0, »n - m«→)»",
		"x = «→(»n + m«→) % 998244353»",
		"x = «10**9→10**18»",
		"x = n % «1000000007→998244353»",
		"x = 0\nfor i in a:\n  x = «→max(x, »i«→)»",
		"x = a[«n→m»]",
		"def g():\n  global best\n  best = «n→m»",
		"global best\nbest = 0\nf(«n→best»)",
		"x = g[«n][m→m][n»]",
		"x = a[n«-1→»] + a[n«-1→»]",
		"x = s[«n:m→n - 1:m - 1»]",
		"f(p.x, p.«y→x» + 1)",
		"x = «min→max»(a)",
		"x = a«→.copy()»",
		"x = «[[0] * m] * n→[[0] * m for _ in range(n)]»",
		"a.sort(«→reverse=True»)",
		"from bisect import bisect_left«→, bisect_right»\nx = bisect_«left→right»(a, n)",
		"print(«→*»a)",
		"print('«YES→Yes»' if n else '«NO→No»')",
		"print(f'{n«→:02»}')",
		"x = input(«'n = '→»)",
		"n «==→=» 1",
		"«print(n)  # n\n→»print(m)",
		"for i in a:\n\tif i:\n\t\tprint(i)«→\n\t\tbreak»\n",
		"for i in a:\n  if i: print(i)«→; exit()»\nprint(0)",
		"for i in a:\n  if i: «break→continue»",
		"if n: f()\n«→el»if m: g()",
		"for i in a:\n    f(i)\n«    →»print(n)",
		"for i in a:\n    f(i)\n«→    »if n:\n«→    »    g()",
		"«x = 0\n→»for i in a:\n«→    x = 0\n»    x += i\n    print(x)",
		"for i in a:\n    g[n].append(m)«→\n    g[m].append(n)»",
		"for i in a:\n  if i:\n    break\n«  →»else:\n«  →»  f()",
		"x = «5→int(input())»",
		"def main():\n    print(n)«→\nmain()»",
		"# ёж\nx = 'ёж' * «n→m»",
	} {
		before, after := versions(text)
		if mutants, _ := mutantsOf(t, before); !slices.Contains(mutants, after) {
			t.Errorf("no edit gives\n%s", after)
		}
	}
}

func TestEditsThatNobodyWouldWrite(t *testing.T) {
	for _, text := range []string{
		"x = n % «2→1»", "x = n * «1→0»", "x = n - «m→n»", "x = n «+→*» 1", "x = min(n, «m→n»)", "n = «m→n»",
		"if n < «m→n»: f()", "if «n→0» < 5: f()", "if «n→1»: f()", "if n % 2 == «1→2»: f()", "if len(a) «>→>=» 0: f()",
		"for i in range(«n→0»): f()",
		"x = «n→y»\ny = 1",
		"open('a', 'w', «n→m»)", "«open('a', 'w')\n→»f()", "sys.setrecursionlimit(«5→6»)", "eval('«a→A»')",
		"if __name__ «==→!=» '__main__': f()",
	} {
		before, after := versions(text)
		if mutants, _ := mutantsOf(t, before); slices.Contains(mutants, after) {
			t.Errorf("an edit gives\n%s", after)
		}
	}
}

func TestLikeliestEditComesFirstAndBlamesItsOwnLine(t *testing.T) {
	before, after := versions("x = f(n,\n      m «<→<=» 5)")
	mutants, edits := mutantsOf(t, before)
	if mutants[0] != after || edits[0].Line != 3 || edits[0].Kind != mutant.Comparison {
		t.Errorf("%+v", edits[0])
	}
}

// The grammar doesn't know all of Python, and marks what it can't read.
func TestAnyTreeIsEditedWithinItsText(t *testing.T) {
	const code = "@cache\ndef f(a, *b, c=[i for i in x if not i]):\n  while (n := a[1:, ::2]) or not b:\n" +
		"    print(f'{a!r:>{n}}', *sorted(a, key=len), sep='')\n  else: return -a if b else lambda: {1: 2}\n" +
		"match a:\n  case [1, b] if b: a, b = b, a; del a\ntry: x: int = range(1, 2)\nexcept E as e: pass\n"
	for end := 0; end <= len(code); end += 7 {
		mutantsOf(t, code[:end]+code[min(end+2, len(code)):]) // it applies each
	}
	mutantsOf(t, "n = 1\nfor i in range(n + 1")
	if mutants, _ := mutantsOf(t, code); len(mutants) < 50 {
		t.Errorf("only %d edits", len(mutants))
	}
}

func TestProgramThatReachesOutsideIsNotEdited(t *testing.T) {
	for code, want := range map[string]bool{
		"import os\nif n > 1: os.remove(s)":        true,
		"import os as o":                           true,
		"from os import remove":                    true,
		"from os import *":                         true,
		"import subprocess\nsubprocess.run(s)":     true,
		"from pathlib import Path":                 true,
		"__import__('os')":                         true,
		"import io\nio.open(s, 'w')":               true,
		"from io import *\nopen(s, 'w')":           true,
		"import io as o":                           true,
		"import gzip\ngzip.open(s, 'w')":           true,
		"import os, io\nos.read(0, 1), io.BytesIO": false,
		"from os import read, path":                false,
		"import subprocess\na.remove(1)":           false,
	} {
		if got := reachesOutside(code, rootOf(t, code)); got != want {
			t.Errorf("%t for %q", got, code)
		}
	}
	if s := setOf(t, programOf(t, "import os\nif 1 > 2: os.remove('a')\n", "")); len(s.Edits()) > 0 {
		t.Error("it has edits")
	}
}
