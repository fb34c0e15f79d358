//go:build e2e

package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// renderers are what a judge adds to a statement. Each sets isRendered when it is done.
var renderers = map[string]string{
	"mathjax": `<script type="text/x-mathjax-config">
			MathJax.Hub.Register.StartupHook("End", () => window.isRendered = true)
		</script><script src="mathjax/MathJax.js?config=TeX-AMS_HTML"></script>`,
	"katex": `<link rel="stylesheet" href="katex/dist/katex.css"><script src="katex/dist/katex.js"></script>
		<script src="katex/dist/contrib/auto-render.js"></script>
		<script>renderMathInElement(document.body); window.isRendered = true</script>`,
}

// liveMarkup would ask for the bait if it were ever shown. Chromium's own copy keeps only the image.
const liveMarkup = `<img src="SITE/bait/a" onerror="window.hasRun = true"><script src="SITE/bait/b"></script>
	<link rel="stylesheet" href="SITE/bait/c"><style>body { background: url(SITE/bait/d) }</style>
	<iframe src="SITE/bait/e"></iframe>`

// judgeSite serves one statement under the name of each renderer, and counts the requests for bait.
func judgeSite(t *testing.T) (address string, baitTaken *atomic.Int32) {
	statement, err := os.ReadFile("testdata/statement.html")
	if err != nil {
		t.Fatal(err)
	}
	baitTaken = new(atomic.Int32)
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir("../node_modules")))
	routes.HandleFunc("/bait/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		baitTaken.Add(1)
	})
	for name, scripts := range renderers {
		routes.HandleFunc("/"+name+".html", func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, string(statement)+scripts)
		})
	}
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL, baitTaken
}

func (t tab) command(names ...string) {
	t.Helper()
	call(t, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: names})
}

// copies puts a text in the clipboard, with its HTML if there is any.
func (t tab) copies(text, html string) {
	t.Helper()
	t.eval(`document.oncopy = (e) => {
		e.clipboardData.setData("text/plain", %s);
		if (%s) e.clipboardData.setData("text/html", %[2]s);
		e.preventDefault();
	}`, text, html)
	t.command("copy")
}

func TestARenderedStatementIsReadFromTheClipboard(t *testing.T) {
	parallel(t)
	address, baitTaken := judgeSite(t)
	tab := openSite(t, "#p=own")
	judge, _ := tab.another()
	tab.eval(`addEventListener("paste", (e) => {
		window.flavours = Object.fromEntries([...e.clipboardData.types].map((t) => [t, e.clipboardData.getData(t)]))
	}, true)`)
	pasteAndCheck := func(what string) {
		t.Log(what)
		for _, id := range []string{"statement-text", "format", "sample-input"} {
			tab.fill(id, "?")
		}
		requests := baitTaken.Load()
		tab.eval(`($("statement-text").focus(), $("statement-text").select())`)
		tab.command("paste")
		tab.holds("format", "n k\na[n]\n\n1 <= k <= n <= 2*10^5\n-10^18 <= a <= 10^18\n")
		tab.holds("sample-input", "3 2\n11 105 11\n")
		tab.holds("sample-answer", "116\n")
		tab.expect(`/<[a-z]|bait/.test($("statement-text").value) || document.body.innerHTML.includes("bait")`, "false")
		tab.expect(`window.hasRun`, "undefined")
		if baitTaken.Load() != requests {
			t.Error("the paste made a request")
		}
	}
	for name := range renderers {
		judge.do(chromedp.Navigate(address + "/" + name + ".html"))
		judge.wait(`window.isRendered`)
		judge.command("selectAll", "copy")
		pasteAndCheck(name)
		text, html := tab.eval(`flavours["text/plain"]`), tab.eval(`flavours["text/html"]`)
		if strings.Contains(text+html, `\le`) || !strings.Contains(html, "bait") {
			t.Fatalf("%s: the copy has TeX, or lacks the image:\n%s", name, text)
		}
		judge.copies(text, "")
		pasteAndCheck(name + ", its text alone")
		judge.copies("Only the HTML has the statement.", strings.ReplaceAll(liveMarkup, "SITE", address)+html)
		pasteAndCheck(name + ", with live markup")
	}
}
