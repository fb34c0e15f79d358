//go:build browsers

// Package engines takes the built site's main paths in Firefox and in WebKit. Run it with make test-browsers.
package engines

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"upsolve/internal/chrome"
)

const binary = "../../bin/upsolve"

var waitLimit = flag.Duration("wait", 10*time.Minute, "how long a failing test waits")

// inEachEngine runs a test in a new profile of each browser, with a server of its own.
func inEachEngine(t *testing.T, test func(p page, site string, stopServer func())) {
	for _, engine := range []struct {
		name         string
		driver       []string
		capabilities object
	}{
		{"firefox", []string{program(t, "GECKODRIVER")}, object{"moz:firefoxOptions": object{
			"binary": program(t, "FIREFOX"), "args": []string{"-headless", "-width=1280", "-height=900"},
		}}},
		{"webkit", []string{"xvfb-run", "--auto-servernum", "WebKitWebDriver"}, object{"webkitgtk:browserOptions": object{
			"binary": program(t, "MINIBROWSER"), "args": []string{"--automation", "--geometry=1280x900"},
		}}},
	} {
		t.Run(engine.name, func(t *testing.T) {
			site, stopServer, err := chrome.Serve(binary)
			if err != nil {
				t.Fatalf("run make build first: %v", err)
			}
			t.Cleanup(stopServer)
			test(page{t, startSession(t, engine.driver, engine.capabilities)}, site, stopServer)
		})
	}
}

func program(t *testing.T, variable string) string {
	path := os.Getenv(variable)
	if path == "" {
		t.Fatalf("%s is not set; make test-browsers sets it", variable)
	}
	return path
}

// upsolve runs the binary, and returns what it printed.
func (p page) upsolve(stdin string, args ...string) string {
	p.Helper()
	cmd := exec.Command(binary, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), os.Stderr
	out, err := cmd.Output()
	p.must(err)
	return string(out)
}

// file reads one of the project's.
func (p page) file(path string) string {
	p.Helper()
	content, err := os.ReadFile(filepath.Join("../..", path))
	p.must(err)
	return string(content)
}
