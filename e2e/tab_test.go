//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"upsolve/internal/chrome"
)

var timeout = flag.Duration("wait", 3*time.Minute, "how long a failing test waits")

// tab is a browser tab in a profile of its own. A request to another origin, an uncaught error or
// a breach of the content security policy fails its test.
type tab struct {
	*testing.T
	ctx context.Context
}

func newTab(t *testing.T) tab {
	ctx, closeProfile := chromedp.NewContext(browsers.borrow(t), chromedp.WithNewBrowserContext())
	t.Cleanup(closeProfile)
	return tab{t, ctx}.watched()
}

// another opens a second tab in the same profile.
func (t tab) another() (other tab, closeTab func()) {
	ctx, closeTab := chromedp.NewContext(t.ctx)
	t.Cleanup(closeTab)
	return tab{t.T, ctx}.watched(), closeTab
}

func (t tab) watched() tab {
	t.do()
	t.must(chromedp.Listen(t.ctx, func(event any) {
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			if url := event.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(chrome.OnPlainHost(url), "http://"+chrome.PlainHost+":") {
				t.Errorf("a request left the site: %s", url)
			}
		case *runtime.EventExceptionThrown:
			details, _ := json.Marshal(event.ExceptionDetails)
			t.Errorf("uncaught: %s", details)
		}
	}))
	call(t, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	t.beforeLoad(`window.$ = (id) => document.getElementById(id);
		addEventListener("securitypolicyviolation", (e) => reportError(new Error(e.violatedDirective + " " + e.blockedURI)))`)
	t.beforeLoad(boxScript)
	return t
}

// openSite gives a new tab in which the site has started. Its service worker never gets installed, which would
// be a quarter of the work; installed gives a tab that has one.
func openSite(t *testing.T, fragment string) tab {
	tab := newTab(t)
	tab.beforeLoad(`if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {})`)
	tab.open(site + fragment)
	return tab
}

func (t tab) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t tab) do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if len(actions) == 0 {
		t.must(chromedp.Do(t.ctx)) // opens the tab, which must not inherit a time limit
		return
	}
	ctx, cancel := context.WithTimeout(t.ctx, *timeout)
	defer cancel()
	t.must(chromedp.Do(ctx, actions...))
}

func call[P, R any](t tab, command cdp.Command[P, R], params P) {
	t.Helper()
	_, err := chromedp.Call(t.ctx, command, params)
	t.must(err)
}

func (t tab) beforeLoad(script string) {
	call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (t tab) open(url string) {
	t.Helper()
	t.do(chromedp.Navigate(url))
	t.waitUntilStarted()
}

func (t tab) reload() {
	t.Helper()
	t.do(chromedp.Reload())
	t.waitUntilStarted()
}

func (t tab) waitUntilStarted() {
	t.Helper()
	t.wait(`document.title.includes("·")`)
}

// script fills the %s of a format with its arguments, as JavaScript literals.
func script(format string, args []any) string {
	if len(args) == 0 {
		return format
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(format, literals...)
}

func (t tab) try(expression string) (string, error) {
	return chromedp.Run(t.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
}

// eval returns the value of an expression as text.
func (t tab) eval(format string, args ...any) string {
	t.Helper()
	value, err := t.try(script(format, args))
	t.must(err)
	return value
}

// expect waits for an expression to have a value.
func (t tab) expect(expression, want string) {
	t.Helper()
	t.poll(expression, want, func(got string) bool { return got == want })
}

func (t tab) poll(expression, want string, isRight func(string) bool) {
	t.Helper()
	// A look takes the processor from the page, so they grow rarer as the wait goes on.
	const shortestPause, longestPause = 20 * time.Millisecond, 250 * time.Millisecond
	for start := time.Now(); ; {
		got, err := t.try(expression)
		if err == nil && isRight(got) {
			return
		}
		if time.Since(start) > *timeout {
			t.Fatalf("%.200s\n got %.600q (%v)\nwant %.300q", expression, got, err, want)
		}
		time.Sleep(min(shortestPause+time.Since(start)/20, longestPause))
	}
}

func (t tab) wait(format string, args ...any) {
	t.Helper()
	t.expect("!!(await ("+script(format, args)+"))", "true")
}

// shows waits until an element's visible text holds part.
func (t tab) shows(id, part string) {
	t.Helper()
	t.poll(script(`$(%s).checkVisibility() ? $(%[1]s).innerText : ""`, []any{id}), part, func(got string) bool { return strings.Contains(got, part) })
}

func (t tab) answers(answer string) {
	t.Helper()
	t.expect(`$("answer").textContent`, answer)
}

func (t tab) click(id string) {
	t.Helper()
	t.wait(`document.querySelector(%s).checkVisibility() && !document.querySelector(%[1]s).disabled`, "#"+id)
	t.do(chromedp.Click(chromedp.CSS("#" + id)))
}

func (t tab) press(keys string) {
	t.Helper()
	t.do(chromedp.KeyEvent(keys))
}

func (t tab) chooseFile(id, name string, content []byte) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	t.must(os.WriteFile(path, content, 0o600))
	t.do(chromedp.SetUploadFiles(chromedp.CSS("#"+id), []string{path}))
}

// downloads clicks a button, and waits for a file with the given content.
func (t tab) downloads(id, name, want string) {
	t.Helper()
	t.saves(id, name, func(content []byte) bool { return string(content) == want })
}

func (t tab) saves(id, name string, isRight func([]byte) bool) (content []byte) {
	t.Helper()
	folder := t.TempDir()
	_, err := chromedp.CallBrowser(t.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(t.ctx).BrowserContextID,
	})
	t.must(err)
	t.click(id)
	t.poll("0", "the file "+name, func(string) bool {
		content, _ = os.ReadFile(filepath.Join(folder, name))
		return isRight(content)
	})
	return content
}
