//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	riseFormat    = "n\na[n]\n1 <= n <= 6\n1 <= a <= 3\n"
	riseReference = "n = int(input())\na = input().split()\n" +
		"print(max(j - i for j in range(n + 1) for i in range(j) if a[i:j] == sorted(set(a[i:j]))))\n"
	riseInPython = `n = int(input())
a = list(map(int, input().split()))
best = run = 1
for i in range(1, n):
    run += 1
    if a[i] < a[i - 1]:
        run = 1
    best = max(best, run)
print(best)
`
	riseInCpp = `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, best = 1, run = 1;
  cin >> n;
  vector<int> a(n);
  for (int &x : a) cin >> x;
  for (int i = 1; i < n; i++) {
    run = a[i] >= a[i - 1] ? run + 1 : 1;
    best = max(best, run);
  }
  cout << best << "\n";
}
`
)

func openRise(t *testing.T) tab {
	tab := openSite(t, "#p=own")
	tab.fill("format", riseFormat)
	tab.fill("reference", riseReference)
	return tab
}

// followsUp takes the three steps under the finding on some code.
func (t tab) followsUp(code, line, mistake, mended string) {
	t.Helper()
	t.submit("judge", code, "Wrong answer")
	t.click("why")
	t.expect(`$("suspects").dataset.lines.split(" ")[0]`, line)
	t.wait(`[...editor("code").querySelectorAll(".cm-suspects")].some((l) => l.innerText.includes(%s))`, mistake)
	t.eval(`$("suspects").querySelector("button").click()`)
	t.wait(`$("code").value.slice($("code").selectionStart, $("code").selectionEnd).includes(%s)`, mistake)
	t.expect(`[$("trace"), $("repair")].join("")`, "")

	t.click("show-trace")
	t.wait(`($("trace-step").focus(), true)`)
	t.press(kb.End)
	t.shows("trace-values", "best")
	t.wait(`editor("code").querySelector(".cm-running")`)

	t.click("show-repair")
	t.shows("repair", mended)
	t.shows("repair-note", "That is all it proves")
	t.click("apply-repair")
	t.holds("code", strings.Replace(code, mistake, mended, 1))
	t.wait(`!$("suspects") && $("trace") && !editor("code").querySelector(".cm-suspects, .cm-running")`)
	t.click("undo-repair")
	t.holds("code", code)
	t.finds("wrong-answer")
	t.wait(`$("suspects") && $("apply-repair")`)
}

func TestFromAFindingToItsFix(t *testing.T) {
	parallel(t)
	tab := openRise(t)
	tab.followsUp(riseInPython, "6", "a[i] < a[i - 1]", "a[i] <= a[i - 1]")
	tab.followsUp(riseInCpp, "9", "a[i] >= a[i - 1]", "a[i] > a[i - 1]")
	tab.isAccessible()
	tab.click("language-ru")
	tab.shows("why", "Где")
	tab.wait(`/[а-я]/.test($("suspects").innerText)`)
}

func TestHomeworkHasNoFixBeforeReveal(t *testing.T) {
	parallel(t)
	coach, tab := openRise(t), newTab(t)
	coach.fill("input", "3\n1 2 2\n")
	coach.answers("2")
	coach.click("homework")
	tab.open(coach.share())
	tab.click("trust")
	tab.fill("output", "2")
	tab.gives("ok")
	tab.click("tab-judge")
	tab.submit("run", riseInPython, "not a right answer")
	tab.click("why")
	tab.wait(`$("suspects").dataset.lines && $("show-repair").hidden`)
	tab.click("reveal")
	tab.click("tab-judge")
	tab.click("show-repair")
	tab.shows("repair", "<=")
}
