package oracle

import "testing"

func TestTheFirstLineWithFloats(t *testing.T) {
	for code, want := range map[string]int{
		"import math\nprint(math.ceil(a / b))":                   2,
		"n = int(input())\nprint(int(n ** .5))":                  2,
		"print(f'{a / b:.0f}')":                                  1,
		"from math import *\nprint(int(pow(a, b)))":              2,
		"a, b = map(float, input().split())":                     1,
		"best = float('inf')  # a / b\nprint(a // b, '1/2')":     0,
		"print(pow(a, b, 7), math.isqrt(a), round(a), int(1e9))": 0,
	} {
		if got := floatsIn(code, true).line; got != want {
			t.Errorf("%q: %d", code, got)
		}
	}
	for code, want := range map[string]int{
		"int main() {\ncout << (long long)sqrt(n); }":                                  2,
		"/* two\nlines */ x = 1.0 * a / b;":                                            2,
		"typedef long double ld;\nx = (ld)a / b;":                                      2,
		"System.out.println((long) Math.pow(a, b));":                                   1,
		"const double pi = 3.14;\nprintf(\"%lld 0.5\", (a + b - 1) / b); // ceil(a)":   0,
		"long long pow(int a, int b) { return a; }\nint main() { cout << pow(2, 3); }": 0,
	} {
		if got := floatsIn(code, false).line; got != want {
			t.Errorf("%q: %d", code, got)
		}
	}
}
