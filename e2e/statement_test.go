//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const halving = `Halving
time limit per test
1 second
memory limit per test
64 megabytes

Print $$$\frac{n}{2}$$$, rounded up. <q id=x> $$$\href{https://example.org}{a}$$$ $$$\def\a#1{\a{#1#1}}\a b$$$

Input

The only line contains one integer $$$n$$$ ($$$1 \le n \le 99$$$). It is guaranteed that $$$n$$$ is a lucky number.

Output

Print one integer. If there are several answers, print any of them.

Example

Input
88

Output
44

Note

Half of $$$88$$$ is 44.
`

func TestFromTheFrontDoorToAFindingAndHomework(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	tab.do(chromedp.EmulateViewport(360, 640))
	tab.expect(`$("reference").checkVisibility() || $("statement-text").checkVisibility()`, "false")
	tab.click("to-own")
	for _, lang := range []string{"ru", "en"} {
		tab.click("language-" + lang)
		tab.wait(`document.documentElement.lang === %s && ["statement-text", "code", "judge"]
			.map((id) => $(id).getBoundingClientRect())
			.every((box) => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)`, lang)
	}
	tab.expect(`performance.getEntriesByType("resource")
		.filter(({ name }) => /searcher|mathml/.test(name)).length`, "0")
	tab.click("statement-text")
	tab.wait(`performance.getEntriesByType("resource").some(({ name }) => name.includes("searcher."))`)

	tab.paste("statement-text", "https://example.org/1")
	tab.shows("statement-status", "A link can't be opened")
	tab.paste("statement-text", "\n#include <cstdio>\nint main() {}")
	tab.shows("statement-status", "It looks like code")
	tab.paste("statement-text", halving)
	tab.holds("statement-text", halving)
	tab.holds("title", "Halving")
	tab.shows("unread", "is a lucky number")
	tab.wait(`$("summary").querySelector("math") && !$("format").checkVisibility()`)
	tab.click("correct-samples")
	tab.wait(`document.activeElement.id === "sample-input-area"`)
	tab.eval(`$("summary").querySelector("button.format").click()`)
	tab.wait(`$("format").value.slice($("format").selectionStart, $("format").selectionEnd) === "1 <= n <= 99"`)

	tab.fill("reference", "print((int(input()) + 1) // 2)")
	tab.submit("judge", "print(int(input()) // 2)", "is a lucky number")
	tab.finds("unconfirmed")
	tab.isAccessible()
	const asked = `$("doubt").querySelector("pre").textContent`
	for _, answer := range []string{"reject-input", "accept-output"} {
		earlier := tab.eval(asked)
		tab.click(answer)
		tab.wait(asked+` !== %s`, earlier)
	}
	tab.click("add-checker")
	tab.wait(`$("checker").contains(document.activeElement)`)
	tab.click("reject-output")
	tab.finds("wrong-answer")
	tab.click("judge")
	tab.click("set-several-answers-no")
	tab.click("confirm-input")
	tab.click("drop-sample")
	tab.click("confirm-input")
	tab.finds("wrong-answer")
	tab.click("load-failure")
	const isOnScreen = `(({ top, bottom }) => top > -1 && bottom < innerHeight + 1)($(%s).getBoundingClientRect())`
	tab.wait(isOnScreen, "input")

	tab.fill("input", "88")
	tab.click("homework")
	student := newTab(t)
	student.do(chromedp.EmulateViewport(360, 640))
	student.open(tab.share())
	student.wait(`$("statement").querySelector("mfrac").checkVisibility()`)
	student.wait(isOnScreen, "statement-title")
	student.expect(`$("statement").querySelectorAll("q, [href]").length`, "0")
	student.expect(`$("reference").checkVisibility() || $("statement-text").checkVisibility()`, "false")
	student.do(chromedp.EmulateViewport(1280, 720))
	student.wait(`$("statement").offsetHeight > 200`)
	student.isAccessible()
	for _, media := range []string{"screen", "print"} {
		call(student, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media})
		shown := student.eval(`document.body.innerText`)
		if !strings.Contains(shown, "<q id=x>") || strings.Contains(shown, "44") {
			t.Errorf("%s: %s", media, shown)
		}
	}
}
