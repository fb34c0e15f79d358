//go:build !js

// Package chrome starts a headless browser and the built server, for the browser tests and the benchmark.
package chrome

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"

	"github.com/chromedp/chromedp"
)

// PlainHost leads to this machine, but the browser treats it as any address on plain http: it has
// no service worker, no Cache API and no brotli.
const PlainHost = "classroom.test"

// OnPlainHost gives the same address under that name.
func OnPlainHost(address string) string { return strings.Replace(address, "127.0.0.1", PlainHost, 1) }

// Each new window would start processes for its toolbar and its address bar, and a spare one. That takes half as
// long as opening the site does. The first two are chromedp's own choice, which this list replaces.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI," +
	"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess"

// Launch starts the browser that CHROME_BIN names. Tabs are opened as children of the context.
func Launch(extra ...chromedp.ExecAllocatorOption) (context.Context, func(), error) {
	path := os.Getenv("CHROME_BIN")
	if path == "" {
		return nil, nil, errors.New("CHROME_BIN is not set; make test and make bench set it")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-features", unusedFeatures),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+PlainHost+" 127.0.0.1"),
		chromedp.Flag("accept-lang", "en-US"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it won't start with one
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	return browser, func() { stopBrowser(); stopAllocator() }, chromedp.Do(browser)
}

// Serve runs "upsolve serve" on a free port, and returns the site's address.
func Serve(binary string) (address string, stop func(), err error) {
	server := exec.Command(binary, "serve", "--addr", "127.0.0.1:0")
	server.Stderr = os.Stderr
	out, err := server.StdoutPipe()
	if err != nil {
		return "", nil, err
	}
	if err := server.Start(); err != nil {
		return "", nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	stop = func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	}
	return strings.TrimSpace(line[strings.LastIndex(line, " ")+1:]), stop, err
}
