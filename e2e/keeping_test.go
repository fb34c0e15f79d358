//go:build e2e

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
)

// doubleClick lets the page render between the two clicks, as a hand does.
func (t tab) doubleClick(selector string) {
	t.Helper()
	t.wait(`window.aim = document.querySelector(%s)`, selector)
	t.eval(`aim.scrollIntoView({ block: "center" })`)
	place, err := chromedp.Run(t.ctx, chromedp.Evaluate[struct{ X, Y float64 }](`aim.getBoundingClientRect().toJSON()`))
	t.must(err)
	for count := range int64(2) {
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, X: place.X + 10, Y: place.Y + 10, Button: "left", ClickCount: count + 1,
			})
		}
		t.letsRender()
	}
}

func (t tab) holdEnter(id string) {
	t.Helper()
	t.eval(`$(%s).focus()`, id)
	for count := range 4 {
		call(t, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: new(count > 0),
		})
		t.letsRender()
	}
}

func (t tab) letsRender() { time.Sleep(200 * time.Millisecond) }

func TestWorkSurvivesDoubleClicksAndAClearedBrowser(t *testing.T) {
	parallel(t)
	tab := newTab(t)
	tab.beforeLoad(`navigator.storage.persist = async () => false`)
	tab.open(site + "#p=own")
	for _, title := range []string{"A", "B", "C", "D"} {
		tab.click("own-new")
		tab.holds("title", "")
		tab.fill("title", title)
	}
	tab.doubleClick("#own-delete")
	tab.shows("own-deleted", "Deleted problems: 1")
	tab.holdEnter("own-delete")
	tab.shows("own-deleted", "Deleted problems: 2")
	tab.eval(`$("own-deleted").open = true`)
	tab.doubleClick("[id^=erase-]")
	tab.shows("own-deleted", "Deleted problems: 1")

	tab.fill("code", "print(1)")
	tab.shows("backup", "may erase your work")
	tab.wait(`$("backup").getBoundingClientRect().bottom <= $("input").getBoundingClientRect().top`)
	tab.holdEnter("code-clear")
	tab.holds("code", "")
	tab.doubleClick("#code-undo")
	tab.holds("code", "print(1)")
	name := "upsolve-" + tab.eval(`new Date().toLocaleDateString("sv")`) + ".zip"
	packed := tab.saves("backup-save", name, func(content []byte) bool { return len(content) > 0 })

	tab = openSite(t, "#p=sport")
	tab.shows("position", "Step 0 of")
	tab.doubleClick("#forward")
	tab.shows("position", "Step 2 of")
	tab.chooseFile("backup-file", name, packed)
	tab.shows("backup-status", "Problems restored: 3")
	tab.click("problem-own")
	tab.holds("title", "B")
	tab.holds("code", "print(1)")
	tab.shows("own-deleted", "Deleted problems: 1")
}

func TestWhatALinkIsAboutIsOnTheFirstScreen(t *testing.T) {
	parallel(t)
	homework := func(problem, input string) string {
		return strings.TrimSpace(upsolve(t, input, "link", problem, "--homework", "--site", site))
	}
	own := homework("../examples/pair-sum", "3 5\n2 9 3\n")
	withCode, err := permalink.Codec{}.Encode(site, permalink.Link{
		Problem: sheet.Problem, Sheet: sheet.Sheet{{Name: sheet.Format, Text: "n\n1 <= n <= 9"}},
		Input: []byte("1"), Code: []byte("print(1)"), Language: "python",
	})
	tab := openSite(t, "#p=sport")
	tab.must(err)
	for _, size := range [][2]int64{{1280, 720}, {360, 640}} {
		tab.do(chromedp.EmulateViewport(size[0], size[1]))
		for _, lang := range []string{"en", "ru"} {
			tab.click("language-" + lang)
			for _, link := range []struct {
				address string
				ids     []string
			}{
				{own[:len(own)-40], []string{"link-error"}},
				{own, []string{"input", "output", "trust"}},
				{homework("sport", "1 1 1\n1\n"), []string{"input", "output"}},
				{withCode, []string{"code"}},
			} {
				tab.do(chromedp.Navigate("about:blank")) // so that the link is loaded afresh
				tab.open(link.address)
				tab.wait(`%s.map((id) => $(id).getBoundingClientRect())
					.every((box) => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)`, link.ids)
			}
		}
	}
}
