//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestEditRunAndReadInOneWindow(t *testing.T) {
	parallel(t)
	host, tab := newHost(t, dist), newTab(t)
	tab.do(chromedp.EmulateViewport(1366, 768))
	tab.open(host.address + "#p=sport")
	tab.click("tab-judge")
	tab.waitForEditor("code")
	wrong := strings.Replace(solution(t, "right.py"), "print(*photos[1:])", "print(*photos[1:100], *(count + 1 for count in photos[100:]))", 1)
	tab.fill("code", wrong)
	tab.holds("language", "python")
	tab.click("judge")
	tab.shows("counterexample", "100 100 1")
	tab.expect(`$("findings").dataset.verdict`, "wrong-answer")
	tab.wait(`scrollY === 0 && [editor("code"), $("judge"), $("counterexample")].every((e) => e.getBoundingClientRect().bottom <= innerHeight)`)
	tab.wait(`editor("code").offsetWidth > 700 && editor("code").offsetHeight > 450`)
	tab.expect(`[...$("findings").querySelectorAll("mark")].map((mark) => mark.textContent)`, "1,0")
	tab.click("stop")
	filesLike(t, dist+"/assets/runtimes/llvm*")
	if fetched := host.requestsFor("llvm"); fetched > 0 {
		t.Errorf("%d files of the compiler were fetched for Python", fetched)
	}

	tab.click("test-02-sample-2")
	tab.shows("tests", "5 3 4\n2 1 3 2 1")
	tab.shows("tests", "Your output\n5 5 4")
	tab.isAccessible()

	tab.fill("code", "def f():\n    return 1 / 0\n\n\nf()")
	tab.shows("findings", "This result is old")
	tab.wait(`!("verdict" in $("findings").dataset)`)
	tab.pressAndWait("run")
	tab.expect(`$("findings").dataset.line`, "2")
	tab.eval(`$("findings").querySelector("pre button").click()`)
	tab.expect(`$("code").value.slice($("code").selectionStart, $("code").selectionEnd)`, "f()")
}
