package source

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestWithWideInts(t *testing.T) {
	for code, want := range map[string]string{
		"int a = 5, b[0x10]; // int":                  "__wide_int a = 5LL, b[0x10]; // int",
		"short int a; unsigned int b; long int c;":    " __wide_int a; unsigned int b; long int c;",
		"int32_t main(int n) { int a = 1.5; }":        "int32_t main(int n) { __wide_int a = 1.5; }",
		"T operator++(int); T operator+(int);":        "T operator++(int); T operator+(__wide_int);",
		`int a; scanf("%d%d%hd%lld%%d %c", &a);`:      `__wide_int a; scanf("%lld%lld%lld%lld%%d %c", &a);`,
		"virtual int f() = 0;":                        "virtual __wide_int f() = 0;",
		"long long s = accumulate(b, e, 0);":          "long long s = accumulate(b, e, 0LL);",
		"int main() { int low = k, high = k >> 32; }": "",
		"int main() { int i; f(a[i]) << 32LL | i; }":  "",
		"int a; int main() { return 1LL << 32; }":     "__wide_int a; int main() { return 1LL << 32LL; }",
		"#define int long long\nint a;":               "",
		"int main() { long long a; unsigned b = 1; }": "",
	} {
		if wider := strings.TrimPrefix(WithWideInts(code), widePrelude); wider != want {
			t.Errorf("%s\n%s", code, wider)
		}
	}
}

func TestWithWatchedInts(t *testing.T) {
	probes := strings.NewReplacer(
		" ->* __watch::at{1} ", "<", " __watch::at{1} =", ">", " ->* __watch::read_at{1} ", "?")
	for code, want := range map[string]string{
		"{ a[i].b += x; if (a == b) c = d; }":            "{ a[i].b <+= x; if (a == b) c <= d; }",
		"{ int a = x, b = y, c[2] = {}; }":               "{ int a => x, b => y, c[2] = {}; }",
		"{ const int a = x; ll b = y, c = z; }":          "{ const int a => x; ll b = y, c = z; }",
		"{ int a = -1e18, b = LLONG_MAX; }":              "{ int a = -1e18, b = LLONG_MAX; }",
		"{ auto [a, b] = p; x <= y; p->q = r; }":         "{ auto [a, b] = p; x <= y; p->q <= r; }",
		"int f(ll x) { return x; } ll g() { return y; }": "int f(ll x) { return> x; } ll g() { return y; }",
		"{ cin >> n >> a[i].x; }":                        "{ cin >> n? >> a[i].x?; }",
	} {
		if watched := probes.Replace(strings.TrimPrefix(WithWatchedInts(code), watchedPrelude)); watched != want {
			t.Errorf("%s\n%s", code, watched)
		}
	}
}

func TestWithFilledLocals(t *testing.T) {
	for code, want := range map[string]string{
		"int main() {\nint n, best; cin >> n; best = max(best, n); }": "[{best 2}]",
		"void f() { long long s; s += 1; double x; if (x) g(); }":     "[{s 1} {x 1}]",
		"void f() { int a, b, c; read(a); b = 1; scanf(s, &c); }":     "[]",
		"int a; struct S { int b; }; void f() { a++; s.b++; }":        "[]",
		"void f() { static int a; a++; struct T { int b; }; b++; }":   "[]",
	} {
		filled, variables := WithFilledLocals(code)
		if fmt.Sprint(variables) != want || strings.Count(filled, "987654321") != len(variables) {
			t.Errorf("%s\n%v", filled, variables)
		}
	}
}

func TestMayChoose(t *testing.T) {
	const template = "#include <random>\nmt19937 g(1);\nint draw(int n) { return g() % n; }\n"
	for code, want := range map[string]bool{
		template + "int main() { cout << 1; }":                                       false,
		template + "void solve() { draw(5); }\nint main() { solve(); }":              true,
		"#include <a>\nint main() { x ^= x << 13; }":                                 true,
		"#include <a>\n#define R rand()\nint main() { return R; }":                   true,
		"#include <a>\nunordered_set<int> s;\nint main() { s.clear(); *s.begin(); }": true,
		"#include <a>\nunordered_set<int> s;\nint main() { for (int x : s); }":       false,
		"#include <a>\nint main() { set<Node*> s; }":                                 true,
		"from random import choice\nprint(1)":                                        false,
		"from random import choice\nprint(choice(a))":                                true,
		"state = state * 1103515245 % m":                                             true,
	} {
		if MayChoose(code) != want {
			t.Error(code)
		}
	}
}

func TestLooksLikeHash(t *testing.T) {
	for line, want := range map[string]bool{
		"pairs += seen[x ^ k]++;": false, "pairs += hashes[x]; // hash = ": false,
		"hash[i] += a * p;": true, "h = (h ^ c) * p;": true, "key = x * 2654435761LL;": true,
	} {
		if LooksLikeHash(line) != want {
			t.Error(line)
		}
	}
}

// Macros let any order of tokens compile.
func TestNoLineMovesInAnyCode(t *testing.T) {
	words := append(strings.Split(`int short x y ( ) [ ] { } = + - , ; . > & 0 "%d" cin return main #define`, " "),
		"\n#include <a>\n", "\n")
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		code := ""
		for range random.IntN(14) {
			code += words[random.IntN(len(words))] + " "
		}
		MayChoose(code)
		filled, _ := WithFilledLocals(code)
		wide, watched := WithWideInts(code), WithWatchedInts(code)
		lines := func(text, prelude string) int { return strings.Count(strings.TrimPrefix(text, prelude), "\n") }
		want := lines(code, "")
		if lines(filled, "") != want || lines(watched, watchedPrelude) != want ||
			wide != "" && lines(wide, widePrelude) != want {
			t.Fatalf("%q", code)
		}
	}
}
