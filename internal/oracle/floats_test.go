package oracle

import "testing"

func TestTheFirstLineWithFloats(t *testing.T) {
	for code, want := range map[string]int{
		"import math\nprint(math.ceil(a / b))":                                    2,
		"n = int(input())\nprint(int(n ** .5))":                                   2,
		"print(f'{a / b:.0f}')":                                                   1,
		"from math import *\nprint(int(pow(a, b)))":                               2,
		"a, b = map(float, input().split())":                                      1,
		"def reals():\n    return map(float, input().split())\n\nprint(a // b)":   0,
		"def reals():\n    return map(float, input().split())\n\nprint(*reals())": 2,
		"reals = lambda: map(float, input().split())\neps = 0.01\nprint(a / b)":   3,
		"best = float('inf')  # a / b\nprint(a // b, '1/2')":                      0,
		"print(pow(a, b, 7), math.isqrt(a), round(a), int(1e9))":                  0,
	} {
		if got := floatsIn(code, true).line; got != want {
			t.Errorf("%q: %d", code, got)
		}
	}
	for code, want := range map[string]int{
		"int main() {\ncout << (long long)sqrt(n); }":                                               2,
		"/* two\nlines */ x = 1.0 * a / b;":                                                         2,
		"typedef long double ld;\ncout << (ld)a / b;":                                               2,
		"auto s = u8R\"x(\nsqrt(n) \" )x\";\nf(s, 1'000, 2.5, 'a');":                                3,
		"fmt.Print(`\n0.5`)":                                                                        0,
		"System.out.println((long) Math.pow(a, b));":                                                1,
		"const double pi = 3.14;\nprintf(\"%lld 0.5\", (a + b - 1) / b); // ceil(a)":                0,
		"double dist(P a)\n{\n  return sqrt(a.x);\n}\ndouble eps = 0.1;\nint main() {\n  f(1.0); }": 7,
		"int main() {\n  cerr << 1.0 * clock() / CLOCKS_PER_SEC; }":                                 0,
		"int main() {\n  const long long r = sqrt(n); }":                                            2,
		"int main() {\nreturn sqrt(n);\n}":                                                          2,
		"long long pow(int a, int b) { return a; }\nint main() { cout << pow(2, 3); }":              0,
	} {
		if got := floatsIn(code, false).line; got != want {
			t.Errorf("%q: %d", code, got)
		}
	}
}
