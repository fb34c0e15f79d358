package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func dependencies(t *testing.T, pkg string, env ...string) []string {
	list := exec.Command("go", "list", "-deps", pkg)
	list.Env = append(os.Environ(), env...)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	linked := strings.Fields(string(out))
	// go test reuses a result until something that the test itself has read changes.
	for _, name := range linked {
		if folder, isOurs := strings.CutPrefix(name, "upsolve/"); isOurs {
			if _, err := os.ReadDir("../../" + folder); err != nil {
				t.Fatal(err)
			}
		}
	}
	return linked
}

// Each of these would cost every visitor 70 to 300 KB.
func TestWorkerStaysSmall(t *testing.T) {
	linked := dependencies(t, ".", "GOOS=js", "GOARCH=wasm", "GOFLAGS=-tags=worker")
	for _, heavy := range []string{"fmt", "embed", "encoding/json", "compress/zlib", "net/http", "upsolve/internal/wording"} {
		if slices.Contains(linked, heavy) {
			t.Errorf("the worker links %s", heavy)
		}
	}
}

// The search comes in a binary of its own, when Find my bug is first used.
func TestAFirstVisitHasNoSearch(t *testing.T) {
	page := dependencies(t, "upsolve/app", "GOOS=js", "GOARCH=wasm")
	solver := dependencies(t, ".", "GOOS=js", "GOARCH=wasm", "GOFLAGS=-tags=worker")
	for _, late := range []string{"search", "format/syntax", "statement/paste", "statement/document"} {
		late = "upsolve/internal/" + late
		if slices.Contains(page, late) {
			t.Errorf("the page links %s", late)
		}
		if slices.Contains(solver, late) {
			t.Errorf("the solver links %s", late)
		}
	}
	if slices.Contains(solver, "upsolve/internal/judge") {
		t.Error("the solver links the terms of a judging")
	}
}

func TestPageAndCommandLineStayApart(t *testing.T) {
	if slices.Contains(dependencies(t, "upsolve/app", "GOOS=js", "GOARCH=wasm"), "upsolve/web") {
		t.Error("the page embeds the site")
	}
	if slices.Contains(dependencies(t, "upsolve/cmd/upsolve"), "github.com/maxence-charriere/go-app/v10/pkg/app") {
		t.Error("the command line links go-app")
	}
}
