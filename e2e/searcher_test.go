//go:build e2e

package e2e

import (
	"net/http"
	"testing"
)

const searcherFile = "searcher.*.wasm"

func (t tab) writePython() {
	t.Helper()
	t.click("tab-judge")
	t.fill("code", "print(6 * 7)")
	t.holds("language", "python")
}

func (t tab) waitForRequest(h *host, part string) {
	t.Helper()
	t.poll("0", "a request for "+part, func(string) bool { return h.requestsFor(part) > 0 })
}

func TestFailedSearcherCanBeRetriedAndStoppedWhileItLoads(t *testing.T) {
	parallel(t)
	host, tab := installed(t)
	host.on(searcherFile, func(w http.ResponseWriter) bool {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable") // as a rule for all of assets/ gives
		w.WriteHeader(http.StatusNotFound)
		return true
	})
	tab.writePython()
	tab.click("run")
	tab.shows("judge-status", "The search for bugs failed to load")
	tab.click("language-ru")
	tab.shows("judge-status", "Поиск ошибок не загрузился")
	tab.click("language-en")

	failed, release := host.requestsFor("searcher."), host.holdBack(t, searcherFile)
	tab.click("judge")
	tab.poll("0", "another request", func(string) bool { return host.requestsFor("searcher.") > failed })
	tab.click("stop")
	tab.shows("judge-status", "Stopped")
	tab.click("run")
	release()
	tab.shows("findings", "42")
}

func TestSearcherFirstUsedWhileAnUpdateWaitsOutlivesIt(t *testing.T) {
	parallel(t)
	host, tab := installed(t)
	host.deploy(secondDeploy(t))
	tab.reload()
	tab.shows("update", "Update")
	tab.writePython()
	tab.submit("run", "print(6 * 7)", "42")
	tab.click("update")
	tab.wait(isRedeployed)
	tab.wait(hasOneVersion)

	host.goOffline()
	tab.reload()
	tab.click("tab-judge")
	tab.submit("run", "print(7 * 7)", "49")
}
