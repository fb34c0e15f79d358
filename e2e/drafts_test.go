//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"upsolve/internal/permalink"
	"upsolve/solver/catalog"
)

// stored waits until a draft that starts with the text is in storage.
func (t tab) stored(text string) {
	t.Helper()
	t.wait(`new Promise((resolve) => { indexedDB.open("upsolve").onsuccess = ({ target }) => {
		target.result.transaction("drafts").objectStore("drafts").getAll().onsuccess = ({ target }) =>
			resolve(target.result.some((draft) => new TextDecoder().decode(draft.text).startsWith(%s))) } })`, text)
}

func TestDraftsOutliveTheTab(t *testing.T) {
	parallel(t)
	profile := newTab(t)
	tab, closeTab := profile.another()
	tab.open(site + "#p=sport")
	large := largeInput("sport", 200_000)
	tab.paste("input", large)
	tab.click("problem-cutting-out")
	tab.answers("1 2 3")
	tab.fill("input", "1 1\n6")
	tab.reload()
	tab.answers("6")
	closeTab()

	profile.open(site)
	profile.holds("input", "1 1\n6")
	profile.click("problem-sport")
	profile.downloads("input-download", "sport-input.txt", large)
}

func TestWhatWasReplacedComesBack(t *testing.T) {
	parallel(t)
	const draft = "1 1\n6"
	tab := openSite(t, "#p=cutting-out")
	tab.fill("input", draft)
	for _, replace := range []func(){
		func() { tab.click("sample-2"); tab.click("sample-1") },
		func() { tab.chooseFile("file", "a.txt", []byte("3 3\n1 2 3")) },
		func() { tab.follow(linkTo(t, "cutting-out", "3 3\n3 2 1")); tab.answers("1 2 3"); tab.reload() },
	} {
		replace()
		tab.answers("1 2 3")
		tab.click("input-undo")
		tab.holds("input", draft)
	}
}

func TestEditOfALinkSurvivesAReload(t *testing.T) {
	parallel(t)
	tab := newTab(t)
	tab.open(linkTo(t, "cutting-out", "1 1\n6"))
	tab.answers("6")
	tab.eval(`($("input").focus(), $("input").setSelectionRange(5, 5))`)
	tab.press("7")
	tab.answers("67")
	tab.reload()
	tab.answers("67")
}

func TestTwoTabsKeepTheirOwnWork(t *testing.T) {
	parallel(t)
	first := openSite(t, "#p=cutting-out")
	first.fill("input", "1 1\n1")
	first.stored("1 1\n1")
	second, _ := first.another()
	second.open(site)
	second.answers("1")
	second.fill("input", "1 1\n22")
	second.stored("1 1\n22")
	first.fill("input", "1 1\n11")
	first.stored("1 1\n11")

	second.reload()
	second.answers("22")
	first.reload()
	first.answers("11")
	first.wait(`$("input-earlier").textContent.includes("1 1 / 22")`)
}

func TestWithoutStorage(t *testing.T) {
	parallel(t)
	for name, sabotage := range map[string]string{
		"blocked": `for (const name of ["localStorage", "sessionStorage", "indexedDB"])
			Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("", "SecurityError") } })`,
		"full": `Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`,
	} {
		t.Run(name, func(t *testing.T) {
			tab := newTab(t)
			tab.beforeLoad(sabotage)
			tab.open(site + "#p=cutting-out")
			tab.fill("input", "1 1\n6")
			tab.answers("6")
			tab.shows("storage", "Drafts aren't being saved")
			tab.click("sample-1")
			tab.click("input-undo")
			tab.answers("6")
		})
	}
}

// The first record is as format 1 stores it, and must open in every later release.
func TestStoredFormats(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	tab.eval(`indexedDB.open("upsolve").onsuccess = ({ target }) => {
		const drafts = target.result.transaction("drafts", "readwrite").objectStore("drafts");
		drafts.put({ format: 1, id: "a", slot: "input/cutting-out", origin: "typed", recipe: "", replaced: "", savedAt: 1, text: new TextEncoder().encode("1 1\n5") });
		drafts.put({ format: 99, id: "b", slot: "input/cutting-out", savedAt: 2 });
	}`)
	tab.stored("1 1\n5")
	tab.reload()
	tab.answers("5")
}

func TestPruningSparesWhatMatters(t *testing.T) {
	parallel(t)
	const plainHTTP = `delete Navigator.prototype.locks`
	first := newTab(t)
	first.beforeLoad(plainHTTP)
	first.open(site + "#p=cutting-out")
	first.chooseFile("file", "a.txt", []byte("1 1\n77"))
	first.stored("1 1\n77")
	second, _ := first.another()
	second.beforeLoad(plainHTTP)
	second.open(site)
	second.fill("input", "1 1\n88")
	for i := range 25 {
		second.follow(linkTo(t, "cutting-out", fmt.Sprint("1 1\n", i+1)))
		second.answers(fmt.Sprint(i + 1))
	}
	second.stored("1 1\n25")
	second.wait(`$("input-earlier").querySelectorAll("code").length <= 21`)
	second.reload()
	second.wait(`$("input-undo").parentElement.textContent.includes("1 1 / 88")`)
	first.reload()
	first.answers("77")
}

func TestBringBackSeesAnotherTabsEdit(t *testing.T) {
	parallel(t)
	second := newTab(t)
	first, closeFirst := second.another()
	first.open(site + "#p=cutting-out")
	first.fill("input", "1 1\n5")
	first.stored("1 1\n5")
	second.open(linkTo(t, "cutting-out", "1 1\n9"))
	second.answers("9")
	first.press("6")
	first.answers("56")
	closeFirst()

	second.wait(`$("input-undo").parentElement.textContent.includes("1 1 / 56")`)
	second.click("input-undo")
	second.answers("56")
}

func TestAnOpenTabSeesNewDraftsAndTellsThemApart(t *testing.T) {
	parallel(t)
	watcher := openSite(t, "")
	watcher.click("tab-judge")
	coder, _ := watcher.another()
	coder.open(site)
	coder.click("tab-judge")
	coder.waitForEditor("code")
	right := solution(t, "right.cpp")
	for _, code := range []string{right, strings.Replace(right, "page <= m", "page < m", 1)} {
		coder.chord("a")
		coder.paste("code", code)
		coder.holds("code", code)
	}
	coder.wait(`$("code-undo").parentElement.textContent.includes("10: for (int page = 1; page <= m")`)
	watcher.click("code-earlier > summary")
	watcher.shows("code-earlier", "page < m")
	watcher.shows("code-earlier", "page <= m")
	watcher.isAccessible()
}

func TestALinksOutputGoesAwayWithItsInput(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	tab.fill("input", "1 1\n5")
	for _, value := range []string{"8", "9"} {
		link, err := permalink.Codec{}.Encode(site, permalink.Link{Problem: catalog.Find("cutting-out"), Input: []byte("1 1\n" + value), Output: []byte(value)})
		tab.must(err)
		tab.follow(link)
		tab.holds("output", value)
	}
	tab.reload()
	tab.gives("ok")
	tab.click("input-undo")
	tab.answers("5")
	tab.holds("output", "")

	tab.eval(`history.back()`)
	tab.holds("output", "8")
	tab.fill("output", "7")
	tab.gives("wrong-answer")
	tab.eval(`history.back()`)
	tab.answers("5")
	tab.holds("output", "")
}

func TestPastingOverAnInputKeepsIt(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	tab.fill("input", "1 1\n5")
	tab.chord("a")
	tab.paste("input", "1 1\n56")
	tab.answers("56")
	tab.reload()
	tab.click("input-undo")
	tab.answers("5")
}
