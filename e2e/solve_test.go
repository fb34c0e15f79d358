//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp/kb"

	"upsolve/solver/catalog"
)

// largeInput is an input of n random values with a long answer.
func largeInput(problem string, n int) string {
	var text []byte
	format := catalog.Find(problem).Format
	for _, param := range format.Params {
		value := n
		if param.Max != "" && param.Name != format.ValueMax {
			value = n / 2
		}
		text = fmt.Append(text, value, map[bool]string{true: "\n", false: " "}[param.EndsLine])
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range n {
		text = fmt.Appendf(text, "%d ", 1+random.IntN(n))
	}
	return string(text[:len(text)-1]) + "\n"
}

func (t tab) hasTimings() {
	t.Helper()
	t.wait(`["read", "solve", "write"].every((phase) => $("timings").dataset[phase] > 0)`)
	t.wait(`$("timings").innerText.match(/[1-9]\d* repeats?/g).length === 3 && !/(^|\s)0\s/.test($("timings").innerText)`)
}

func TestEverySample(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	tab.answers("1 3")
	tab.shows("meaning", "1 page fault and 1 hit.")
	for _, p := range catalog.All() {
		tab.click("problem-" + p.ID)
		tab.shows("statement", p.Manual.Title.EN)
		for i, sample := range p.Samples {
			tab.click(fmt.Sprint("sample-", i+1))
			tab.holds("input", sample.Input)
			tab.answers(answerTo(t, p.ID, sample.Input))
			tab.hasTimings()
		}
	}
}

func TestEachProblemKeepsItsInput(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.fill("input", "2 2 1\n1 ")
	tab.press("1")
	tab.answers("2 0")
	tab.click("problem-cutting-out")
	tab.answers("1 2 3")
	tab.click("problem-sport")
	tab.holds("input", "2 2 1\n1 1")
	tab.answers("2 0")
}

func TestFullSizePaste(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	for _, p := range catalog.All() {
		input := largeInput(p.ID, 200_000)
		answer := upsolve(t, input, "solve", p.ID)
		tab.click("problem-" + p.ID)
		tab.shows("statement", p.Manual.Title.EN)
		tab.paste("input", strings.ReplaceAll(input, "\n", "\r\n"))
		tab.shows("answer", answer[:100])
		tab.hasTimings()
		tab.shows("input-summary", "MB of text")
		tab.wait(`editor("input").textContent.length + $("answer").textContent.length < 50000`)
		tab.holds("input", input)
		tab.click("copy")
		tab.expect(`navigator.clipboard.readText()`, answer)
		tab.downloads("download", p.ID+"-answer.txt", answer)
		tab.downloads("input-download", p.ID+"-input.txt", input)
	}
}

func TestLargeInputCanBeEditedReplacedAndCleared(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	input := largeInput("cutting-out", 2_000_000)
	tab.chooseFile("file", "big.txt", []byte(input))
	tab.shows("notes", "n is 2000000, beyond the judge's limit")
	tab.shows("meaning", "1000000 numbers")

	tab.waitForEditor("input")
	tab.eval(`($("input").focus(), $("input").setSelectionRange(8, 15))`)
	tab.press("2")
	tab.answers(answerTo(t, "cutting-out", "2000000 2"+input[15:]))

	tab.fill("input", "1 1\n7")
	tab.answers("7")
	tab.click("input-undo")
	tab.shows("input-summary", "MB of text")
	tab.click("input-clear")
	tab.holds("input", "")
	tab.shows("error", "There is no input")
}

func TestLongPasteContinuesATypedHeader(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	tab.fill("input", "200000 1\n")
	tab.shows("error", "200000 values expected, 0 found")
	tab.paste("input", strings.Repeat("5 ", 200_000))
	tab.answers("5")
}

func TestFilesOpenedAndDropped(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	utf16, err := os.ReadFile("../solver/catalog/testdata/accepted/powershell-utf16.in")
	tab.must(err)
	tab.click("input-clear")
	tab.chooseFile("file", "test.txt", utf16)
	tab.holds("input", "7 3\n1 2 3 2 4 3 1\n")

	drop := `(() => { const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([%s], "<b>.txt"));
		$("input").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true })) })()`
	tab.eval(fmt.Sprintf(drop, `"1 1\n9"`))
	tab.answers("9")
	tab.eval(fmt.Sprintf(drop, `new Uint8Array(65 << 20)`))
	tab.shows("error", "The file “<b>.txt” is larger than the limit of 64 MiB")
	tab.holds("input", "1 1\n9")
}

func TestErrorSelectsItsPlace(t *testing.T) {
	parallel(t)
	const selection = `$("input").value.slice($("input").selectionStart, $("input").selectionEnd)`
	tab := openSite(t, "#p=cutting-out")
	const input = "\ufeff😀 Ввод\n3 1\n1 <img>%d 3"
	tab.fill("input", input)
	tab.shows("error", "Line 3, column 3: expected an integer for the second value, found “<img>%d”")
	tab.answers("")
	tab.click("error")
	tab.expect(selection, "<img>%d")
	tab.holds("input", input)

	tab.paste("input", "200000 1\n"+strings.Repeat("5 ", 150_000)+"2.5"+strings.Repeat(" 5", 49_999))
	tab.shows("error", "column 300001: 2.5 is not an integer")
	tab.click("error")
	tab.waitForEditor("input")
	tab.expect(selection, "2.5")
	tab.press(kb.Backspace + "5")
	tab.answers("5")

	tab.fill("input", "3 1\n1")
	tab.wait(`$("error").querySelector(".hint") && editor("input").querySelector("[aria-invalid=false]")`)
}

func TestBlockedClipboard(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	tab.setClipboard(cdpbrowser.PermissionSettingDenied)
	tab.click("copy")
	tab.wait(`document.body.innerText.includes("download the answer instead")`)
	tab.click("share")
	tab.shows("shared", "copy the link from the field")
	tab.wait(`$("link").value.endsWith("&v=2")`)
}
