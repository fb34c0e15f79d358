//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"upsolve/solver/catalog"
)

func (t tab) seek(step string) {
	t.eval(`($("step").value = ` + step + `, $("step").dispatchEvent(new Event("input")))`)
}

func TestSteppingAndSharingAStep(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.click("sample-2")
	tab.shows("position", "Step 0 of 6")
	tab.click("forward")
	tab.shows("narration", "Leg 1 runs from tree 1 to tree 4")
	tab.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	tab.shows("narration", "Leg 2 ")
	tab.eval(`$("step").focus()`)
	tab.press(kb.ArrowRight)
	tab.holds("step", "3")
	link := tab.share()
	if !strings.Contains(link, "&step=3&sum=") {
		t.Error(link)
	}

	friend := newTab(t)
	friend.open(link)
	friend.shows("narration", "Leg 3 ")
	friend.click("play")
	friend.shows("play", "Pause")
	friend.shows("narration", "the totals are the answer")
	friend.shows("play", "Play")
	friend.follow(strings.Replace(link, "step=3", "step=99", 1))
	friend.click("back")
	friend.holds("step", "5")
	friend.fill("input", "x")
	friend.expect(`$("picture").querySelectorAll("svg").length`, "0")
}

func TestPicturesStaySmallAndMarkTheDifference(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	for _, p := range catalog.All() {
		answer := strings.Fields(answerTo(t, p.ID, upsolve(t, "", "gen", p.ID, "-n", "200000")))
		tab.follow("#p=" + p.ID + "&gen=random.200000.1&step=2&v=1")
		tab.shows("position", "Step 2 ")
		tab.shows("answer", strings.Join(answer[:9], " "))
		tab.click("tab-check")
		tab.paste("output", strings.Join(answer[1:], " ")+" "+answer[1])
		tab.gives("wrong-answer")
		tab.click("tab-explain")
		tab.seek(`$("step").max`)
		tab.shows("picture", "the answer")
		tab.wait(`$("picture").querySelector(".differs") && $("picture").querySelectorAll("*").length < 500`)
		tab.isAccessible()
	}
}

func TestLessonsAreFolded(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.wait(`$("panel-explain").textContent.includes("gcd")`)
	tab.expect(`$("panel-explain").innerText.includes("gcd")`, "false")
	// These move the folds as they arrive, and a click would miss.
	tab.wait(`$("timings").dataset.write && $("narration").textContent && $("picture").childElementCount > 0`)
	tab.click("method-linear > summary")
	tab.click("source-linear > summary")
	tab.shows("source-linear", "func linear(")
	tab.click("problem-cutting-out")
	tab.wait(`!$("method-linear").open`)
}

func TestSpeed(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport&gen=longest-run.200000.1&v=1")
	tab.shows("meaning", "200000 legs")
	tab.click("tab-speed")
	tab.choose("speed-shape", "longest-run")
	tab.shows("methods", "stopped at the limit") // naive needs 4·10¹⁰ steps
	tab.click("sample-1")
	tab.answers("1 2")
	tab.shows("chart", "Too slow: naive was stopped at n = ")
	tab.wait(`$("stop").disabled && /^200000\t[\d.]+.[µm]s\t[\d.]+.[µm]s\t/m.test($("speed-table").innerText)`)
	tab.isAccessible()

	tab.click("measure")
	tab.click("stop")
	tab.shows("speed-status", "Stopped")
}
