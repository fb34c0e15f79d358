//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const dist = "../web/dist"

func TestTypingBeforeTheWasmIsKept(t *testing.T) {
	parallel(t)
	host, tab := newHost(t, dist), newTab(t)
	release := host.holdBack(t, "app.*.wasm")
	tab.do(chromedp.Navigate(host.address + "#p=sport"))
	tab.click("statement-title")
	tab.shows("statement", "Along a circular track")
	tab.expect(`$("timings").outerHTML.includes("data-read")`, "false")
	tab.fill("input", "2 2 1\n1 ")

	release()
	tab.shows("error", "2 values expected, 1 found")
	tab.press("1") // the focus and the caret are where they were
	tab.answers("2 0")
	tab.shows("statement", "Along a circular track")
}

func TestFailedLoadCanBeRetried(t *testing.T) {
	parallel(t)
	for _, file := range []string{"app.*.wasm", "worker.*.wasm", "worker.*.js", "wasm_exec.*.js"} {
		t.Run(file, func(t *testing.T) {
			host, tab := newHost(t, dist), newTab(t)
			host.fail(file)
			tab.do(chromedp.Navigate(host.address + "#p=cutting-out"))
			tab.shows("failure", "failed to load")
			tab.fill("input", "1 1\n8")
			tab.shows("failure", "failed to load")
			host.fail("")
			tab.click("retry")
			tab.answers("8")
			tab.wait(`$("failure").hidden`)
		})
	}
}

func TestDeadWorkerCanBeRestarted(t *testing.T) {
	parallel(t)
	tab := newTab(t)
	tab.beforeLoad(`window.Worker = class extends Worker { constructor(...args) { super(...args); window.worker = this } }`)
	tab.open(site)
	tab.hasTimings()
	tab.eval(`worker.postMessage([Uint8Array.of(100), new Uint8Array()])`) // an unknown request makes it panic
	tab.shows("failure", "stopped")
	tab.click("retry")
	tab.wait(`$("failure").hidden`)
	tab.answers("1 3")
	tab.hasTimings()
}

func TestRussianFollowsTheBrowserAndCanBeSwitched(t *testing.T) {
	parallel(t)
	tab := newTab(t)
	// go-app's own start-up takes this phone for a bot.
	call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Android; CUBOT X30", AcceptLanguage: "ru-RU,en"})
	tab.open(site + "#p=cutting-out")
	tab.shows("meaning", "2 копии")
	tab.fill("input", "21 1\n1")
	tab.shows("error", "ожидается 21 значение, найдено 1")
	tab.expect(`document.documentElement.lang`, "ru")
	tab.click("language-en")
	tab.shows("error", "21 values expected")
	tab.reload()
	tab.shows("statement", "Cutting Out")
}

func TestSwitchAndLongPasteBeforeTheWasm(t *testing.T) {
	parallel(t)
	host, tab := newHost(t, dist), newTab(t)
	release := host.holdBack(t, "app.*.wasm")
	tab.do(chromedp.Navigate(host.address))
	tab.wait(`window.upsolve`)
	tab.click("problem-cutting-out")
	tab.shows("statement", "Cutting Out")
	input := largeInput("cutting-out", 200_000)
	tab.paste("input", input)
	tab.holds("input", input)
	tab.holds("input-area", input[:1000]) // all of it would freeze the page
	release()
	tab.shows("meaning", "100000 numbers")
}

func TestRetryPutsNoSampleInAnotherProblemsBox(t *testing.T) {
	parallel(t)
	for _, file := range []string{"boot.*.js", "wasm_exec.*.js"} {
		host, tab := newHost(t, dist), newTab(t)
		host.fail(file)
		tab.do(chromedp.Navigate(host.address + "#p=sport"))
		tab.shows("failure", "failed to load")
		tab.shows("statement", "Sport Is Sport")
		host.fail("")
		tab.click("retry")
		tab.answers("1 2")
		tab.holds("input", "4 2 2\n2 1 2 2\n")
	}
}
