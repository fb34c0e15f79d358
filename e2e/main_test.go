//go:build e2e

// Package e2e tests the built site and binary in a real browser. Run it with make test.
package e2e

import (
	"flag"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"

	"upsolve/internal/chrome"
	"upsolve/internal/process"
)

const binary = "../bin/upsolve"

var (
	site    string // as upsolve serve gives it, with the security headers
	scratch string // a folder for what several tests share
)

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	flag.Parse()
	takeOverScheduling()
	var stopServer func()
	var err error
	if site, stopServer, err = chrome.Serve(binary); err != nil {
		log.Fatalf("run make build first: %v", err)
	}
	defer stopServer()
	if scratch, err = os.MkdirTemp("", "upsolve-e2e"); err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(scratch)
	defer browsers.stop()
	m.Run()
}

// upsolve runs the binary, and returns what it printed.
func upsolve(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	cmd := exec.Command(binary, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("upsolve %v: %v", args, err)
	}
	return string(out)
}

func answerTo(t *testing.T, problem, input string) string {
	return strings.TrimSpace(upsolve(t, input, "solve", problem))
}

func linkTo(t *testing.T, problem, input string) string {
	return strings.TrimSpace(upsolve(t, input, "link", problem, "--site", site))
}
