//go:build e2e

package e2e

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"upsolve/internal/chrome"
)

func TestAnyHostTakesEveryFile(t *testing.T) {
	parallel(t)
	filesLike(t, dist+"/assets/runtimes/*.bin") // the largest files are among those checked
	known := []string{".html", ".txt", ".css", ".svg", ".js", ".wasm", ".bin"}
	if err := filepath.Walk(dist, func(path string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() || info.Name() == ".gitkeep" {
			return err
		}
		// No page asks for a compressed copy by its name.
		extension := filepath.Ext(strings.TrimSuffix(strings.TrimSuffix(path, ".br"), ".gz"))
		if info.Size() > 10_000_000 || !slices.Contains(known, extension) {
			t.Errorf("%s, of %d bytes", path, info.Size())
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

func TestPlainHTTPFetchesOnce(t *testing.T) {
	parallelAndLong(t)
	// A private profile, whose HTTP cache takes no large file.
	host, tab := newHost(t, dist), newTab(t)
	tab.beforeLoad(handClock)
	tab.open(chrome.OnPlainHost(host.address))
	tab.expect(`[isSecureContext, typeof caches]`, "false,undefined")
	tab.click("tab-judge")
	tab.shows("terms", "and keeps it. The page can't open offline here.")
	tab.click("checks") // a second build shows nothing more
	tab.fill("code", solution(t, "right.cpp"))
	tab.click("run")
	tab.waitsAnHour("judge-status", "Compiling…")
	tab.shows("findings", "Right on this input")
	fetched := host.requestsFor(".bin")

	tab.reload()
	tab.click("tab-judge")
	tab.watchStatus()
	tab.submit("run", solution(t, "right.cpp")+"\n", "Right on this input")
	said := tab.eval(`statuses + $("terms").textContent`)
	if !strings.Contains(said, "Compiling…") || strings.Contains(said, "first") {
		t.Errorf("the page said %q", said)
	}
	if again := host.requestsFor(".bin") - fetched; fetched == 0 || again > 0 {
		t.Errorf("%d files were fetched, and %d more after a reload", fetched, again)
	}
}

func TestBlockedStoragePromisesNothing(t *testing.T) {
	parallel(t)
	tab := newTab(t)
	tab.beforeLoad(`CacheStorage.prototype.open = async () => { throw new DOMException("", "SecurityError") }`)
	tab.open(site)
	tab.writePython()
	tab.shows("terms", "each visit may repeat it")
	tab.submit("run", "print(6 * 7)", "42")
}

func TestAPageInPlaceOfAFileIsNeverRun(t *testing.T) {
	parallel(t)
	// On plain http no service worker has the right files already.
	host, tab := newHost(t, dist), newTab(t)
	host.standIn("runner.*.js")
	tab.open(chrome.OnPlainHost(host.address))
	tab.writePython()
	for _, file := range []string{"runner.*.js", "python_stdlib.*", "pyodide.asm.*.js", "interpreter.*.js"} {
		host.standIn(file)
		tab.pressAndWait("run")
		tab.shows("judge-status", "couldn't be downloaded")
		if file != "runner.*.js" {
			tab.shows("judge-status", strings.Split(file, "*")[0])
		}
	}
	host.standIn("")
	tab.submit("run", "print(6 * 7)", "42")
}

// fastClock makes the seconds that the page counts while it waits pass twenty times as fast, unless window.isRealTime.
const fastClock = `window.setInterval = new Proxy(setInterval, {
	apply: (set, _, [tick, ms]) => set(tick, window.isRealTime ? ms : ms / 20),
})`

func TestASilentHostIsGivenUpOn(t *testing.T) {
	parallel(t)
	for _, file := range []string{"boot.*.js", "app.*.wasm", "worker.*.wasm", "worker.*.js"} {
		t.Run(file, func(t *testing.T) {
			host, tab := newHost(t, dist), newTab(t)
			release := host.holdBack(t, file)
			tab.beforeLoad(`window.isRealTime = sessionStorage.isRealTime;` + fastClock)
			tab.eval(`location = %s`, chrome.OnPlainHost(host.address)+"#p=sport")
			tab.shows("failure", "failed to load")
			tab.eval(`window.isRealTime = sessionStorage.isRealTime = true`)
			host.fail("")
			if file == "boot.*.js" {
				release() // a script that comes late still starts the page
			} else {
				tab.click("retry")
			}
			tab.answers("1 2")
		})
	}
}

func TestAnOldBrowserIsTold(t *testing.T) {
	parallel(t)
	openSite(t, "").wait(`$("unsupported").hidden`)
	for _, lack := range []string{`delete window.WebAssembly`, `delete window.DecompressionStream`, `CSS.supports = () => false`} {
		tab := newTab(t)
		tab.beforeLoad(lack)
		tab.do(chromedp.Navigate(site))
		tab.shows("unsupported", "Firefox 115")
		tab.wait(`$("unsupported").getBoundingClientRect().bottom <= innerHeight`)
	}
}

// filesLike fails the test if no file matches the pattern.
func filesLike(t *testing.T, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	return paths
}
