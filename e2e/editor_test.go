//go:build e2e

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var fives = strings.Repeat("5 ", 199_999)

func withLongInput(t *testing.T, input string) tab {
	tab := openSite(t, "#p=cutting-out")
	tab.paste("input", input)
	tab.waitForEditor("input")
	return tab
}

func TestTypingAtTheEndOfALongInput(t *testing.T) {
	parallel(t)
	tab := withLongInput(t, "200000 1\n"+fives+"843")
	tab.chord(kb.Home)
	tab.chord(kb.End)
	tab.press("7")
	tab.holds("input", "200000 1\n"+fives+"8437")
	tab.press("x")
	tab.shows("error", "“8437x”")
	tab.isAccessible()
}

func TestALongInputIsUndoneWhole(t *testing.T) {
	parallel(t)
	input := largeInput("cutting-out", 200_000)
	tab := withLongInput(t, input)
	tab.chord("a")
	tab.press(kb.Delete)
	tab.shows("error", "There is no input")
	tab.chord("z")
	tab.shows("meaning", "100000 numbers")
	tab.holds("input", input)
	tab.chord("z")
	tab.answers("1 2 3")
}

func TestTheFirstLineOfALongInputCanBeCorrected(t *testing.T) {
	parallel(t)
	tab := withLongInput(t, "199999 1\n"+fives+"5")
	tab.shows("error", "199999 values expected")
	tab.click("error")
	tab.wait(`$("input").selectionStart > 400000`)
	tab.wait(`editor("input").querySelector(".cm-scroller").scrollTop > 1000`)
	tab.click("input-start")
	tab.wait(`editor("input").querySelector(".cm-scroller").scrollTop < 20`)
	tab.press(strings.Repeat(kb.Delete, 6) + "200000")
	tab.shows("meaning", "200000 copies")

	tab.eval(`$("input").setSelectionRange(0, 9)`)
	tab.paste("input", "200000 2\n")
	tab.answers("5 5")
	tab.holds("input", "200000 2\n"+fives+"5")
}

func TestEveryPartOfALongLineCanBeRead(t *testing.T) {
	parallel(t)
	var values strings.Builder
	for value := 1; value <= 200_000; value++ {
		values.WriteString(strconv.Itoa(value) + " ")
	}
	tab := withLongInput(t, "200000 1\n"+values.String())
	tab.waitForEditor("input")
	for _, share := range []float64{0.2, 0.9, 0.5, 1} {
		// The value in the middle of the box is about as far along the line as the box is scrolled.
		tab.wait(`(() => {
			const box = editor("input").querySelector(".cm-scroller");
			const { x, y, width, height } = box.getBoundingClientRect();
			box.scrollTo(%s * box.scrollWidth, %[1]s * box.scrollHeight);
			const options = { shadowRoots: [box.getRootNode()] };
			const { offsetNode, offset } = document.caretPositionFromPoint(x + width / 2, y + height / 2, options);
			return Math.abs(offsetNode.data.slice(offset).split(" ")[1] / 200000 - %[1]s) < 0.1;
		})()`, share)
	}
}

func TestCodeEditing(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	tab.click("tab-judge")
	tab.choose("language", "python")
	tab.waitForEditor("code")
	tab.fill("code", "an old draft")
	tab.fill("code", "if (1):")
	tab.press(kb.Enter + "pass" + kb.Enter + kb.Backspace + "x =" + kb.Tab + " 6")
	tab.holds("code", "if (1):\n    pass\nx =     6")

	colour := `((word) => getComputedStyle([...editor("code").querySelectorAll(".cm-line, .cm-line *")].findLast((e) => e.textContent.includes(word))).color)`
	tab.wait(colour + `("pass") !== ` + colour + `("x")`)
	tab.wait(`editor("code").querySelector(".cm-lineNumbers").lastChild.textContent === "3"`)
	tab.eval(`$("code").setSelectionRange(3, 3)`)
	tab.expect(`editor("code").querySelectorAll(".cm-matchingBracket").length`, "2")

	tab.click("language-ru")
	tab.click("code")
	tab.chord("f")
	tab.press("pass" + kb.Enter)
	tab.expect(`$("code").selectionStart`, "12")
	tab.wait(`editor("code").textContent.includes("учитывать регистр")`)
	tab.isAccessible()

	tab.press(kb.Escape + kb.Escape + kb.Tab)
	tab.expect(`document.activeElement.id`, "code-undo")
	tab.eval(`$("code").focus()`)
	tab.chord(kb.Enter)
	tab.wait(`!$("stop").disabled`)
	tab.holds("code", "if (1):\n    pass\nx =     6")
}

// apart evaluates a script as Playwright does: in a world of its own, which sees only the elements' native members.
func (t tab) apart(expression string) {
	t.Helper()
	frame := cdp.FrameID(chromedp.FromContext(t.ctx).Target.TargetID)
	world, err := chromedp.Call(t.ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frame})
	t.must(err)
	call(t, runtime.Evaluate, runtime.EvaluateParams{Expression: expression, ContextID: world.ExecutionContextID})
}

func TestABoxIsOneElementWhateverItShows(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	tab.eval(`(window.box = $("input"), window.area = box.firstChild)`)
	tab.expect(`box.closest("label").control.value === box.value`, "true") // Playwright's way to a short text
	tab.eval(`box.value = %s`, "200000 1\r\n"+fives+"5")
	tab.shows("meaning", "200000 copies")
	tab.waitForEditor("input")
	tab.expect(`box.value`, "200000 1\n"+fives+"5")
	tab.expect(`box.querySelectorAll("textarea").length`, "0")
	tab.eval(`area.dispatchEvent(new Event("input"))`) // as the browser's Undo may; it must not empty the draft
	tab.downloads("input-download", "cutting-out-input.txt", "200000 1\n"+fives+"5")

	tab.click("sample-1")
	tab.answers("1 2 3")
	tab.expect(`[box === $("input"), box.children.length, box.firstChild.value === box.value]`, "true,1,true")
}

func TestScriptsSetReadAndFocusTheBoxes(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	tab.eval(`$("format").value = "hidden, and of no open problem"`)
	tab.click("tab-judge")
	tab.waitForEditor("code")
	for _, id := range []string{"input", "code"} {
		tab.fill(id, "{\n    }")
		tab.holds(id, "{\n    }")
		tab.eval(`($(%s).value = "1 1\n8", $(%[1]s).dispatchEvent(new Event("input")))`, id)
		tab.eval(`document.activeElement.blur()`)
		tab.apart(`document.getElementById("` + id + `").focus()`)
		tab.press("7")
		tab.eval(`document.activeElement.blur()`)
		tab.do(chromedp.Click(chromedp.CSS("[for=" + id + "-area]")))
		tab.press("6")
		tab.holds(id, "1 1\n876")
	}
	tab.answers("876")
	tab.reload()
	tab.holds("code", "1 1\n876")
	tab.click("tab-judge")
	tab.click("code-undo")
	tab.holds("code", "{\n    }")
}

func TestTheEditorLoadsOnFirstNeedAndStaysAcrossAnUpdate(t *testing.T) {
	parallel(t)
	host, tab := installed(t)
	if early := host.requestsFor("editor."); early > 0 {
		t.Errorf("%d requests before the first need", early)
	}
	tab.click("tab-judge")
	tab.wait(`caches.match(performance.getEntriesByType("resource").find(({ name }) => name.includes("/editor.")).name)`)

	host.deploy(secondDeploy(t))
	tab.reload()
	tab.click("update")
	tab.wait(isRedeployed)
	host.goOffline()
	tab.reload()
	tab.wait(hasOneVersion)
	tab.click("tab-judge")
	tab.waitForEditor("code")
}

func TestTheEditorComesWithoutMovingThePage(t *testing.T) {
	parallel(t)
	host, tab := newHost(t, dist), newTab(t)
	tab.do(chromedp.EmulateViewport(1024, 400))
	tab.open(host.address + "#p=own")
	tab.waitForEditor("code")
	tab.wait(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
	tab.expect(`String(scrollY)`, "0")
}

func TestKeysWaitForTheEditor(t *testing.T) {
	host, tab := newHost(t, dist), newTab(t)
	release := host.holdBack(t, "editor.*.js")
	tab.open(host.address + "#p=cutting-out")
	tab.paste("input", "200000 1\n"+fives+"843")
	tab.answers("5")
	tab.press(kb.Backspace + "7")
	tab.chord(kb.Home)
	tab.paste("input", " ")
	release()
	tab.holds("input", " 200000 1\n"+fives+"847")
}

func TestALongInputWaitsForTheEditorOrDoesWithout(t *testing.T) {
	parallel(t)
	input := "30000 1\n" + fives[:59_998] + "6"
	host, tab := newHost(t, dist), newTab(t)
	release := host.holdBack(t, "editor.*.js")
	tab.open(host.address + "#p=cutting-out")
	tab.paste("input", input)
	tab.answers("5")
	tab.chord(kb.Home)
	tab.press("9") // must not land at the end
	tab.wait(`!$("input-area").readOnly`)
	tab.press("7")
	tab.holds("input", input+"7")

	release()
	tab.waitForEditor("input")
	tab.press("8")
	tab.holds("input", input+"78")
}
