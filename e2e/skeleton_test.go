//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"upsolve/internal/sheet"
)

func TestACheckerFromASkeletonIsEnough(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "t\nrepeat t\n  n\n1 <= t <= 2\n2 <= n <= 5")
	tab.eval(`$("helpers").open = true`)
	tab.eval(`($("checker-language").value = "python", $("checker-language").dispatchEvent(new Event("change")))`)
	tab.click("checker-skeleton")
	tab.shows("checker-status", "Not used yet")
	tab.isAccessible()

	checks := `expect(out_int(1, n) + out_int(1, n) == n, "another sum")`
	tab.fill("checker", strings.Replace(tab.eval(`$("checker").value`), sheet.UnfinishedPython, checks, 1))
	const eachCase = "for _ in range(int(input())):\n    n = int(input())\n    "
	tab.submit("judge", eachCase+"print(n // 2, n // 2)", "case 1: another sum")
	tab.finds("wrong-answer")
	tab.shows("counterexample", "1\n3")
	tab.submit("judge", eachCase+"print(1, n - 1)", "The checker alone judged")
	tab.finds("ok")

	tab.fill("input", "1\n4")
	tab.click("tab-check")
	tab.fill("output", "3 1")
	tab.expect(`$("verdict").dataset.verdict`, "ok")
	tab.fill("output", "3 2")
	tab.expect(`$("verdict").dataset.verdict`, "wrong-answer")
}
