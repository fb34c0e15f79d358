//go:build e2e

package e2e

import "testing"

func TestWithoutAReferenceTheProgramIsComparedWithItself(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "a b\n1 <= a, b <= 10^6")
	const start = "#include <bits/stdc++.h>\nint main() {\nlong long a, b; std::cin >> a >> b;\n"
	for _, c := range []struct{ code, verdict, says, shows string }{
		{"int area = a * b;\nstd::cout << area / 3; }", "wrong-answer", "line 4", "With long long for int"},
		{"int* p = new int[9];\np[a % 9] |= 1; std::cout << p[b % 9]; }", "fault", "it has a value", "rubbish"},
	} {
		tab.fill("code", start+c.code)
		tab.pressAndWait("judge")
		tab.finds(c.verdict)
		tab.shows("findings", c.says)
		tab.shows("disagreement", c.shows)
	}
}
