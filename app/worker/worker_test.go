package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"upsolve/app/internal/protocol"
)

func (w *worker) ask(request protocol.Request, text string) (protocol.Reply, string) {
	buffer := w.textBuffer(request.Op, len(text))
	copy(buffer, text)
	reply, replyText := w.handle(request, buffer)
	return reply, string(replyText)
}

func TestOtherTextsLeaveTheCurrentInputAlone(t *testing.T) {
	var w worker
	const input = "5 3 4\n2 1 3 2 1\n"
	if reply, answer := w.ask(protocol.Request{Op: protocol.Solve, Problem: "sport"}, input); answer != "5 5 4\n" || reply.Numbers != 3 {
		t.Fatalf("got %q, %+v", answer, reply)
	}
	if _, text := w.ask(protocol.Request{Op: protocol.Decode}, "\xff\xfe1\x00\r\x00\n\x00"); text != "1\n" || string(w.text) != input {
		t.Errorf("decoded %q, and the input became %q", text, w.text)
	}
}

func dependencies(t *testing.T, pkg string, env ...string) []string {
	list := exec.Command("go", "list", "-deps", pkg)
	list.Env = append(os.Environ(), env...)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(out))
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

func TestPageAndCommandLineStayApart(t *testing.T) {
	if slices.Contains(dependencies(t, "upsolve/app", "GOOS=js", "GOARCH=wasm"), "upsolve/web") {
		t.Error("the page embeds the site")
	}
	if slices.Contains(dependencies(t, "upsolve/cmd/upsolve"), "github.com/maxence-charriere/go-app/v10/pkg/app") {
		t.Error("the command line links go-app")
	}
}
