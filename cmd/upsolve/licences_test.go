package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestLicencesAreTheSites(t *testing.T) {
	text, err := builtInLicences(fstest.MapFS{"dist/licences.txt": {Data: []byte("\uFEFFall of them\n")}})
	if string(text) != "all of them\n" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestLicencesWithoutTheSite(t *testing.T) {
	_, err := builtInLicences(fstest.MapFS{"dist/.gitkeep": {}})
	if err == nil || !strings.Contains(err.Error(), "make build") || !strings.Contains(err.Error(), "github.com/spf13/cobra v") {
		t.Error(err)
	}
}

func TestLicencesIsACommand(t *testing.T) {
	for _, spelling := range []string{"licences", "licenses"} {
		if cmd, _, err := rootCommand().Find([]string{spelling}); err != nil || cmd.Name() != "licences" {
			t.Errorf("%s: %v", spelling, err)
		}
	}
}
