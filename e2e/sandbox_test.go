//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// prober stands in for the interpreter, as code that has got from Python into its worker's JavaScript would.
// It tries the test's own host and the site's storage, and prints what worked.
const prober = `
const host = %q;
const attempts = {
  fetch: () => fetch(host + "probe-fetch", { mode: "no-cors" }),
  xhr: () => { const request = new XMLHttpRequest(); request.open("GET", host + "probe-xhr", false); request.send(); },
  script: () => import(host + "probe-import.js"),
  socket: () => new Promise((resolve, reject) => Object.assign(new WebSocket(host.replace("http", "ws") + "probe-socket"), { onopen: resolve, onerror: reject })),
  events: () => new Promise((resolve, reject) => Object.assign(new EventSource(host + "probe-events"), { onopen: resolve, onerror: reject })),
  font: () => new FontFace("probe", "url(" + host + "probe-font)").load(),
  nested: () => new Promise((resolve, reject) => {
    const code = "fetch('" + host + "probe-nested', { mode: 'no-cors' }).then(() => postMessage(true), () => postMessage(false))";
    Object.assign(new Worker(URL.createObjectURL(new Blob([code]))), { onmessage: ({ data }) => (data ? resolve() : reject()), onerror: reject });
  }),
  drafts: () => new Promise((resolve, reject) => Object.assign(indexedDB.open("upsolve"), { onsuccess: resolve, onerror: reject })),
  caches: () => caches.keys(),
  files: () => navigator.storage.getDirectory(),
  tabs: () => new BroadcastChannel("probe").postMessage("heard") ?? Promise.reject(),
};
self.onmessage = async ({ data }) => {
  const worked = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try { await attempt(); worked.push(name); } catch {}
  }
  const said = "origin " + self.origin + " reaches [" + worked + "]";
  self.postMessage({ output: new TextEncoder().encode(data.checkOnly ? "" : said), line: "nonsense", said });
};`

func TestTheBrowserKeepsAProgramInItsSandbox(t *testing.T) {
	parallel(t)
	host, tab := newHost(t, dist), newTab(t) // it sends no policy
	scripts, _ := filepath.Glob(dist + "/assets/interpreter.*.js")
	original, err := os.ReadFile(scripts[0])
	tab.must(err)
	host.on("interpreter.*.js", func(w http.ResponseWriter) bool {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintf(w, "%-*s", len(original), fmt.Sprintf(prober, host.address)) // the page checks its size
		return true
	})
	tab.open(host.address + "#p=sport")
	tab.eval(`Object.assign(window.listener = new BroadcastChannel("probe"), { onmessage: () => (window.heard = true) })`)
	tab.writePython()
	tab.submit("run", "print(6 * 7)", "origin null reaches []")
	if requests := host.requestsFor("probe-"); requests > 0 || tab.eval(`window.heard`) == "true" {
		t.Fatalf("%d requests came from the sandbox, or a message did", requests)
	}

	// Outside it, the same script gets through.
	said := tab.eval(`new Promise((resolve) => Object.assign(new Worker("assets/interpreter.plain.js", { type: "module" }), { onmessage: ({ data }) => resolve(data.said) }).postMessage({}))`)
	if !strings.Contains(said, "[fetch,xhr,nested,drafts,caches,files]") || host.requestsFor("probe-") != 7 {
		t.Errorf("%s, with %d requests", said, host.requestsFor("probe-"))
	}
	tab.wait(`window.heard`)
}

// marking gets from Python into its worker's JavaScript, leaves a mark there of its letter and its input, and prints
// the marks that it finds. Whoever can do that can also read the next program there, and forge its replies.
func marking(letter string) string {
	return `import _pyodide_core
shared = _pyodide_core.to_js([]).constructor.prototype
setattr(shared, "` + letter + `" + input(), True)
print("sees", *[a + b for a in "rlse" for b in "12" if hasattr(shared, a + b)], "only")
`
}

func TestTheSolutionAndTheProblemsProgramsAreKeptApart(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "n\n1 <= n <= 2")
	tab.fill("input", "1")
	tab.fill("reference", marking("r"))
	tab.answers("sees r1 only")

	tab.click("tab-judge")
	tab.chooseFile("code-file", "lent.py", []byte(marking("l")))
	tab.holds("code", marking("l"))
	tab.pressAndWait("run")
	tab.shows("findings", "sees l1 only")
	tab.submit("run", marking("s"), "sees s1 only") // nor does it meet the solution that came from a file

	tab.fill("input", "2")
	tab.answers("sees r1 r2 only") // a mark does outlive its run
	tab.fill("reference", marking("e"))
	tab.answers("sees e2 only")
	tab.pressAndWait("run")
	tab.shows("findings", "sees s1 s2 only")
}
