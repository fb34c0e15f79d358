//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"
)

// counting is a solution for the interactors in testdata/dialogue. Its line 7 is the exchange.
func counting(start, exchange string) string {
	return "#include <bits/stdc++.h>\nusing namespace std;\nint n, x; " +
		"int down(int d) { if (!d) return cout << x << endl, cin >> x, 0; " +
		"volatile int kept = down(d - 1); return kept; }" +
		"\nint main() {\n  " + start + ";\n  cin >> n;\n  while (x < n) { " + exchange + "; }\n}\n"
}

func TestEachLanguageTalksToEach(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	program := func(name string) string {
		content, err := os.ReadFile("testdata/dialogue/" + name)
		tab.must(err)
		return string(content)
	}
	runs := func(code, verdict string, parts ...string) {
		t.Helper()
		tab.submit("run", code, parts...)
		tab.finds(verdict)
	}
	tab.fill("format", "n\n1 <= n <= 10^5")
	tab.fill("input", "3000")
	tab.click("tab-judge")
	tab.eval(`$("interactor").closest("details").open = true`)
	tab.fill("interactor", program("interactor.py"))
	runs(program("solution.py"), "ok", "2999")
	skipping := strings.Replace(program("solution.py"), "int(input())\n", "int(input()) + 1\n", 1)
	runs(skipping, "wrong-answer", "expected 1")
	runs(counting("", "down(x == 2 ? 200000 : 0)"), "ok", "2999")

	tab.fill("interactor", program("interactor.cpp"))
	runs("import sys\ninput()\nprint(0)\nsys.stdin.readline()", "time-out", "flush")
	runs(program("solution.py"), "ok", "2999")
	// GCC's cout then has a buffer of its own.
	runs(counting("ios::sync_with_stdio(false); cin.tie(0)", `cout << x << "\n"; fflush(stdout); cin >> x`),
		"time-out", "flush")
	runs(counting("vector<int> seen(5)", `cout << x << "\n"; cin >> x; seen[x] = 1`), "fault", "index 5, size 5")
	tab.expect(`$("findings").dataset.line`, "7")

	// Left to itself, the browser's C library would send the first line unasked.
	tab.fill("input", "1")
	runs(counting("", `printf("%d\n", x); scanf("%d", &x)`), "time-out", "flush")
}
