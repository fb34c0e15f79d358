//go:build linux

package process

import (
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"upsolve/internal/judge"
)

func runScript(t *testing.T, script string, input []byte) judge.Result {
	result, err := Runner(t.Context(), []string{"sh", "-c", script}, time.Hour)(input, judge.Timed)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestChildrenLeftBehindAreEnded(t *testing.T) {
	// The second child leaves the process group before it reports, and both hold the output open.
	result := runScript(t, `sleep 1000 & echo $!; setsid -f sh -c 'echo $$; exec sleep 1000' | head -n 1`, nil)
	children := strings.Fields(string(result.Output))
	if result.Verdict != "" || len(children) != 2 {
		t.Fatalf("%+v", result)
	}
	for _, child := range children {
		if pid, _ := strconv.Atoi(child); syscall.Kill(pid, 0) == nil {
			t.Errorf("%d lives on", pid)
		}
	}
}

func TestInputOutputAndTheEndOfTheErrors(t *testing.T) {
	result := runScript(t, `wc -c; seq 100000 >&2; kill -SEGV $$`, make([]byte, 2<<20))
	if string(result.Output) != "2097152\n" || result.Verdict != judge.Crash || !strings.Contains(result.Detail, "segmentation fault") ||
		len(result.Errors) != judge.MaxErrorBytes || !strings.HasSuffix(string(result.Errors), "\n100000\n") {
		t.Errorf("%+.80v", result)
	}
}

func TestAChildFromBeforeIsSpared(t *testing.T) {
	bystander := exec.CommandContext(t.Context(), "cat")
	pipe, err := bystander.StdinPipe()
	if err != nil || bystander.Start() != nil {
		t.Fatal("can't start cat")
	}
	runScript(t, "sleep 1000 &", nil)
	pipe.Close()
	if err := bystander.Wait(); err != nil {
		t.Error(err)
	}
}
