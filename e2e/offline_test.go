//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	isRedeployed  = `getComputedStyle(document.body).getPropertyValue("--deploy") === "b"`
	hasOneVersion = `caches.keys().then((names) => names.filter((name) => name.includes(" site ")).length === 1)`
)

// buildSite writes another site from the same wasm files, with one more style rule.
func buildSite(name string, flags ...string) (string, error) {
	web, out := filepath.Join(scratch, name+"-source", "web"), filepath.Join(scratch, name)
	build := exec.Command("sh", "-ec", `mkdir -p "$0"
		for file in web/*; do [ "$file" = web/dist ] || cp -R "$file" "$0"; done
		cp -R translations "$0/.."
		echo 'body { --deploy: b }' >"$0/styles/9-deploy.css"
		go run ./app -compress=false -web "$0" -out "$@"`, web, out)
	build.Args = append(build.Args, flags...)
	build.Dir = ".."
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return out, nil
}

var buildSecondDeploy = sync.OnceValues(func() (string, error) { return buildSite("second") })

// secondDeploy gives the folder of a newer version of the site. Tests share it, and must not change it.
func secondDeploy(t *testing.T) string {
	folder, err := buildSecondDeploy()
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func installed(t *testing.T) (*host, tab) {
	host, tab := newHost(t, dist), newTab(t)
	tab.open(host.address + "#p=cutting-out")
	tab.wait(`navigator.serviceWorker.controller`)
	return host, tab
}

func TestOfflineUnderASubPath(t *testing.T) {
	parallel(t)
	// The browser's own profile: the others are private, and their HTTP cache takes no file this large.
	host := newHost(t, dist)
	tab, _ := tab{t, browsers.borrow(t)}.another()
	tab.open(host.address)
	tab.wait(`navigator.serviceWorker.controller`)
	if downloads := host.requestsFor(".wasm"); downloads != 3 {
		t.Errorf("the two pieces of the page's wasm and the solver's took %d downloads", downloads)
	}
	host.goOffline()
	for _, address := range []string{host.address + "?from=chat", host.address + "index.html", strings.TrimSuffix(host.address, "/")} {
		tab.open(address + "#p=sport")
		tab.answers("1 2")
	}
	tab.do(chromedp.Navigate(tab.eval(`$("licences").href`)))
	tab.wait(`document.body.textContent.includes("Permission is hereby granted")`)
}

func TestUpdate(t *testing.T) {
	parallel(t)
	host, tab := installed(t)
	tab.eval(`caches.open("another app")`)
	tab.fill("input", "1 1\n6")
	bystander, closeBystander := tab.another()
	bystander.open(host.address)

	host.deploy(secondDeploy(t))
	tab.reload()
	tab.shows("update", "Update")
	tab.expect(isRedeployed, "false")
	tab.click("update")
	tab.wait(isRedeployed)
	tab.answers("6")
	tab.wait(`!$("update")`)

	// The other tab still runs the old version, whose files the host no longer has.
	bystander.shows("update", "Update")
	bystander.wait(`fetch(document.styleSheets[0].href, { cache: "no-store" }).then((response) => response.ok)`)
	closeBystander()

	host.goOffline()
	tab.reload()
	tab.wait(isRedeployed)
	tab.answers("6")
	tab.expect(`caches.keys().then((names) => [names.length, names.includes("another app")])`, "2,true")
}

func TestFailedInstallKeepsTheOldVersion(t *testing.T) {
	parallel(t)
	const tryToUpdate = `navigator.serviceWorker.ready.then((r) => r.update()).then(({ installing }) =>
		new Promise((resolve) => { installing.onstatechange = () => resolve(installing.state) }))`

	host, tab := installed(t)
	host.deploy(secondDeploy(t))
	host.fail("style.*.css")
	tab.expect(tryToUpdate, "redundant")

	// A host whose edge still has the old page beside the new service worker.
	oldPage, err := os.ReadFile(filepath.Join(dist, "index.html"))
	tab.must(err)
	host.on(frontPage, func(w http.ResponseWriter) bool {
		_, _ = w.Write(oldPage)
		return true
	})
	tab.expect(tryToUpdate, "redundant")

	host.goOffline()
	tab.reload()
	tab.answers("1 2 3")
	tab.expect(isRedeployed+` || !!$("update")`, "false")
}

func TestDeletedCacheIsFilledAgain(t *testing.T) {
	parallel(t)
	_, tab := installed(t)
	tab.eval(`caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))`)
	tab.reload()
	tab.wait(`caches.match(new URL("./", location))`)
	tab.wait(`Promise.all([...document.querySelectorAll("link")].map((link) => caches.match(link.href)))
		.then((all) => all.length > 0 && all.every(Boolean))`)
}
