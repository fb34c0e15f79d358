//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestADialogueIsShownInTwoColumns(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	part := func(name string) string {
		content, err := os.ReadFile("../examples/guess-number/" + name)
		tab.must(err)
		return string(content)
	}
	const rows = `[...$("transcript").tBodies[0].rows].map((row) => [...row.cells].map((c) => c.textContent)).join("|")`
	tab.fill("format", part("format.txt"))
	tab.eval(`$("helpers").open = true`)
	tab.fill("interactor", part("interactor.py"))
	tab.click("tab-judge")
	tab.submit("judge", part("solutions/wrong.py"), "the interactor says: the number was 2")
	tab.finds("wrong-answer")
	tab.expect(rows, ",2|! 1,")

	tab.click("load-failure")
	tab.holds("input", "2 2\n")
	tab.shows("progress", "a dialogue in place of an answer")
	right := part("solutions/right.py")
	tab.submit("run", right, "Right on this input")
	tab.expect(rows, ",2|? 2,>=|! 2,")

	tab.submit("run", right+`print("<b>" + "x" * 150)`, "talks on")
	tab.expect(rows, ",2|? 2,>=|! 2,|<b>"+strings.Repeat("x", 150)+",")
	tab.expect(`String($("transcript").scrollWidth <= $("findings").clientWidth)`, "true")
	tab.isAccessible()
}
