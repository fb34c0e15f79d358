//go:build e2e

package e2e

import (
	"bytes"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

func TestHomework(t *testing.T) {
	parallel(t)
	coach := openSite(t, "#p=sport")
	coach.click("sample-2")
	coach.click("homework")
	link := coach.share()
	coach.shows("shared", "this input is a sample")
	if want := upsolve(t, "5 3 4\n2 1 3 2 1\n", "link", "sport", "--homework", "--site", site); link != strings.TrimSpace(want) {
		t.Errorf("the page gives %s, and the command line %s", link, want)
	}

	tab := newTab(t)
	tab.beforeLoad(`new MutationObserver(() => (window.hasLeaked ||= !!($("answer")?.textContent || $("picture") || $("hint")))).observe(document, { subtree: true, childList: true })`)
	tab.open(link)
	tab.wait(`$("statement").open`)
	tab.fill("output", "5 5 5")
	tab.gives("wrong-answer")
	tab.expect(`$("verdict").innerText`, "✗ This is not a right answer.")
	tab.isAccessible()
	tab.expect(`window.hasLeaked`, "false")
	tab.reload()
	tab.fill("output", "5 5 4")
	tab.gives("ok")
	tab.expect(`window.hasLeaked`, "false")
	tab.click("reveal")
	tab.answers("5 5 4")
	tab.shows("hint", "A hint")
}

// This runs alone: beside other tests, the page may rightly find the machine too busy.
func TestWhyASolutionIsSlow(t *testing.T) {
	tab := openSite(t, "#p=own")
	tab.fill("format", "n\na[n]\n1 <= n <= 2*10^5\n1 <= a <= 10^9")
	tab.fill("reference", "input()\nprint(len(set(input().split())))")
	tab.fill("time-limit", "0.5")
	tab.submit("judge", "input()\nseen = []\nfor a in input().split():\n    if a not in seen:\n        seen.append(a)\nprint(len(seen))", "Time-out")
	tab.shows("findings", "more than PyPy could make up")
	tab.click("why-slow")
	tab.shows("growth", "goes to line 4")
	tab.shows("chart", "Too slow: your solution was stopped")
	tab.wait(`/^200000\t–\t[\d.]+.m?s$/m.test($("speed-table").innerText)`)
	tab.isAccessible()

	// A pacer that never gets its work done stands for a machine that is taken up by others.
	// Only the pacer is sent a number.
	tab.eval(`MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
		apply: (post, port, args) => typeof args[0] === "number" || post.apply(port, args),
	})`)
	tab.click("tab-judge")
	tab.fill("input", "1\n1")
	tab.submit("run", "while True: pass", "too busy to time")
	tab.finds("too-busy")
}

func TestAPictureAnInputAndAPrintedPage(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.downloads("input-download", "sport-input.txt", "4 2 2\n2 1 2 2\n")
	tab.wait(`$("picture").querySelector("svg")`)
	picture := tab.saves("picture .save-picture", "the-track.svg", func(content []byte) bool { return bytes.HasSuffix(content, []byte("</svg>")) })
	var root struct{ XMLName xml.Name }
	if err := xml.Unmarshal(picture, &root); err != nil || root.XMLName.Space != "http://www.w3.org/2000/svg" ||
		bytes.Contains(picture, []byte("class=")) || !bytes.Contains(picture, []byte(`stroke="rgb(`)) {
		t.Errorf("%v: %.600s", err, picture)
	}

	call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	tab.wait(`$("picture").checkVisibility()`)
	tab.eval(`$("tab-judge").click()`)
	tab.wait(`$("panel-explain").hidden`)
	tab.expect(`[...document.querySelectorAll("button, input, select, textarea, nav, .editor")].filter((control) => control.checkVisibility()).map((control) => control.outerHTML)`, "")
	tab.wait(`[".prose", "pre.printed", "#picture svg"].every((part) => document.querySelector(part).checkVisibility())`)
}
