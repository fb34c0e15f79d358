package cpp_test

import (
	"slices"
	"testing"

	"upsolve/internal/grammar"
	"upsolve/internal/grammar/cpp"
	"upsolve/internal/grammar/grammartest"
)

const template = `#include <bits/stdc++.h>
#define ll long long
#define pick(a, b, c, name, ...) name
#define rep2(i, n) for (int i = 0; i < (n); i++)
#define rep3(i, a, b) for (int i = a; i < (b); \
  i++)
#define rep(...) pick(__VA_ARGS__, rep3, rep2)(__VA_ARGS__)
#define INT(...) int __VA_ARGS__; read(__VA_ARGS__)
#define FAST cin.tie(0);
#define elif else if
#define sp << " " <<
#define again again + again
#ifdef LOCAL
#define debug(x) cerr << x
#else
#define debug(x)
#endif
`

func TestContestCodeIsRead(t *testing.T) {
	for _, c := range []struct{ body, kind, text, expansion string }{
		{"rep(i, 1, n - 1) { f(i); }", cpp.MacroLoop, "rep(i, 1, n - 1) { f(i); }",
			"{ for ( int i = 1 ; i < ( n - 1 ) ; i ++ ) ; }"},
		{"if (n) rep(i, n) f(i); else g();", cpp.MacroLoop, "rep(i, n) f(i);",
			"{ for ( int i = 0 ; i < ( n ) ; i ++ ) ; }"},
		{"rep(i, /* до */ n - 1) f(i);", "BinaryExpression", "n - 1", ""},
		{"INT(n, m);", cpp.MacroStatement, "INT(n, m);", "{ int n , m ; read ( n , m ) ; }"},
		{"FAST\r\nint n;", cpp.MacroStatement, "FAST", "{ cin . tie ( 0 ) ; ; }"},
		{"if (a) f(); elif (b) g(); else h();", "IfStatement", "elif (b) g(); else h();", ""},
		{"cout << a sp b;", "BinaryExpression", "cout << a sp b", ""},
		{"debug(a) ll int b = again;", "Declaration", "ll int b = again;", ""},
		{"a = b += c < 1uz ? d : e;", "ConditionalExpression", "c < 1uz ? d : e", ""},
		{"x = (ll)-a * b;", "CastExpression", "(ll)-a", ""},
		{"if (a < b and MAX > d) f();", "BinaryExpression", "MAX > d", ""},
		{"vector<vector<int>> a(n, vector<int>(m));", "ArgumentList", "(n, vector<int>(m))", ""},
		{"vector<T> a(n, 0), b(n, 0);", "Declaration", "vector<T> a(n, 0), b(n, 0);", ""},
		{"vector<vector<int>> a(n);", "TemplateType", "vector<int>", ""},
		{"\n#ifndef ONLINE_JUDGE\n{ f();\n#endif\nint число;", "Identifier", "число", ""},
	} {
		s, err := cpp.Read(grammartest.Parser(t), template+"int main() {"+c.body+"}")
		if err != nil {
			t.Fatal(err)
		}
		nodes := slices.Collect(s.Root.All())
		at := slices.IndexFunc(nodes, func(n *grammar.Node) bool { return n.Is(c.kind) && n.Text(s.Text) == c.text })
		switch {
		case at < 0 || slices.ContainsFunc(nodes, func(n *grammar.Node) bool { return n.Is(grammar.Error) }):
			t.Errorf("%s: has an error, or no %s %q", c.body, c.kind, c.text)
		case c.expansion != "" && s.Expansions[nodes[at]].Text(s.Text) != c.expansion:
			t.Errorf("%s: stands for %s", c.body, s.Expansions[nodes[at]].Text(s.Text))
		}
	}
}

func TestBrokenCodeHasPlacesWithinIt(t *testing.T) {
	code := template + `int main() { INT(n); rep(i, n) if (i < n) cout << "a" sp 'b'; /* c */ }`
	for end := 0; end < len(code); end += 3 {
		s, err := cpp.Read(grammartest.Parser(t), code[:end])
		if err != nil {
			t.Fatal(err)
		}
		for n := range s.Root.All() {
			if n.Start > n.End || n.End > len(s.Text) {
				t.Fatalf("%q: %s is at %d to %d", code[:end], n.Kind, n.Start, n.End)
			}
		}
	}
}
