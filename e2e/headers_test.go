//go:build e2e

package e2e

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// The page precompiles the C++ headers at its first run, and keeps them in this cache beside the compiler.
const runtimeCache = `caches.open("upsolve " + new URL("./", location) + " runtimes")`

// openWithHeaders is openSite in a profile that has the precompiled headers already.
// TestPlainHTTPFetchesAndPrecompilesOnce covers the run that makes them.
func openWithHeaders(t *testing.T, fragment string) tab {
	files := precompiledHeaders(t)
	tab := openSite(t, fragment)
	tab.eval(`document.head.append(Object.assign(document.createElement("input"), {
		id: "headers", type: "file", multiple: true,
	}))`)
	tab.do(chromedp.SetUploadFiles(chromedp.CSS("#headers"), files))
	tab.eval(runtimeCache + `.then(async (cache) => {
		for (const file of $("headers").files) await cache.put("assets/" + file.name, new Response(file));
		$("headers").remove();
	})`)
	return tab
}

var headersLock sync.Mutex

// precompiledHeaders gives the files' paths. They stay in build/ until the compiler or its script changes.
func precompiledHeaders(t *testing.T) []string {
	headersLock.Lock()
	defer headersLock.Unlock()
	all, err := filepath.Abs("../build/precompiled")
	if err != nil {
		t.Fatal(err)
	}
	hashedNames := fmt.Sprint(filesLike(t, dist+"/assets/compiler.*.js"), filesLike(t, dist+"/assets/runtimes/*.bin"))
	folder := filepath.Join(all, fmt.Sprintf("%.8x", sha256.Sum256([]byte(hashedNames))))
	if _, err := os.Stat(folder); err != nil {
		t.Run("precompile", func(t *testing.T) {
			tab, unfinished := openSite(t, ""), filepath.Join(all, "unfinished")
			tab.must(os.RemoveAll(all))
			tab.must(os.MkdirAll(unfinished, 0o755))
			for name, content := range tab.precompile() {
				tab.must(os.WriteFile(filepath.Join(unfinished, name), content, 0o644))
			}
			tab.must(os.Rename(unfinished, folder))
		})
	}
	return filesLike(t, folder+"/*")
}

// precompile has the page compile a program, and returns what it has kept apart from its downloads.
func (t tab) precompile() (files map[string][]byte) {
	t.click("tab-judge")
	t.click("checks")
	t.submit("run", "#include <cstdio>\nint main() { printf(\"%d\", 6 * 7); }", "42")
	encoded := t.eval(runtimeCache + `.then(async (cache) => {
		const files = {};
		for (const { url } of (await cache.keys()).filter(({ url }) => !url.includes("/runtimes/"))) {
			const reader = new FileReader();
			reader.readAsDataURL(await (await cache.match(url)).blob());
			await new Promise((done) => (reader.onload = done));
			files[url.replace(/.*\//, "")] = reader.result.split(",")[1];
		}
		return JSON.stringify(files);
	})`)
	t.must(json.Unmarshal([]byte(encoded), &files))
	return files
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
