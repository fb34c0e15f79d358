//go:build !js

package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"upsolve/internal/chrome"
)

//go:embed probe.js
var probe string

type browser struct {
	ctx  context.Context
	site string
	stop func()
}

func startBrowser(upsolve string) *browser {
	site, stopServer, err := chrome.Serve(upsolve)
	check(err)
	ctx, stopBrowser, err := chrome.Launch()
	check(err)
	for _, permission := range []string{"clipboard-read", "clipboard-write"} {
		must(chromedp.CallBrowser(ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission: &cdpbrowser.PermissionDescriptor{Name: permission}, Setting: cdpbrowser.PermissionSettingGranted,
		}))
	}
	return &browser{ctx, site, func() { stopBrowser(); stopServer() }}
}

type tab struct {
	ctx   context.Context
	close func()
}

func (b *browser) open(address string) tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	check(chromedp.Do(ctx))
	must(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe}))
	check(chromedp.Do(ctx, chromedp.Navigate(address)))
	return tab{ctx, closeTab}
}

// ask calls a function of probe.js, which returns a list of figures.
func (t tab) ask(function string, args ...any) []float64 {
	call := fmt.Sprintf("probe.%s(...%s)", function, must(json.Marshal(append([]any{}, args...))))
	return must(chromedp.Run(t.ctx, chromedp.Evaluate[[]float64](call, chromedp.EvalAwaitPromise)))
}

// paste uses the real clipboard. It returns the milliseconds to the painted answer, the longest task
// on the main thread, and the page's three timings in nanoseconds.
func (t tab) paste(text, answer []byte) (toAnswer, longestTask float64, phases []float64) {
	t.ask("preparePaste", string(text), string(answer[:min(len(answer)-1, 100)]))
	t.pressPaste()
	figures := t.ask("pasted")
	return figures[0], figures[1], figures[2:]
}

func (t tab) pressPaste() {
	key := input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}}
	must(chromedp.Call(t.ctx, input.DispatchKeyEvent, key))
}
