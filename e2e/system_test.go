//go:build e2e

package e2e

import "testing"

func TestWhatDependsOnTheSystemIsAsked(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "a b\n1 <= a, b <= 2*10^9")
	tab.fill("reference", "#include <iostream>\nint main() { long a, b; std::cin >> a >> b; std::cout << a + b; }")
	tab.fill("input", "2000000000 2000000000")
	tab.answers("4000000000")
	const start = "#include <bits/stdc++.h>\nusing namespace std;\n"
	const sum = "long long a, b; cin >> a >> b; cout << a + b; "
	for _, c := range [][]string{
		{"int t[70 << 20];\nint main() { " + sum + "t[a % 9] = 1; return t[b % 9 + 9]; }", "depends"},
		{"int main() { " + sum + "cerr << calloc(300, 1 << 20) << new int[a / 100]; }", "ok"},
		{"int main() { " + sum + "cerr << new char[a]; }", "runtime-limit"},
		{"int main() { " + sum + "vector<double> v; v.reserve(a); cerr << v.data(); }", "runtime-limit"},
		{"int main() { " + sum + "return vector<char>(300 << 20)[a % 9]; }", "memory-limit"},
		{"int main() { " + sum + "mt19937 r; minstd_rand0 s;\n" +
			"assert(r() << 32 == 3499211612ULL << 32 && s() << 32 == 16807ULL << 32); }", "ok"},
		{`int main() { long long a, b; cin >> a >> b; print("{}", a + b); println(); }`, "ok"},
		{"int main() { long a, b; scanf(\"%ld%ld\", &a, &b); printf(\"%ld\", a + b); }", "depends"},
	} {
		tab.fill("code", start+c[0])
		tab.pressAndWait("run")
		tab.finds(c[1])
	}
	tab.click("set-system-windows")
	tab.shows("findings", "the sum overflows long")
	tab.finds("fault")
}
