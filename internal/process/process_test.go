//go:build linux

package process

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/need"
)

func TestMain(m *testing.M) {
	KeepIfAsked()
	m.Run()
}

var ample = Limits{Time: time.Hour, Memory: 256 << 20}

func openSession(t *testing.T) *Session {
	session, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { session.Close() })
	return session
}

func runScript(t *testing.T, script string, limits Limits, input []byte) Outcome {
	outcome, err := openSession(t).Run(Command{Args: []string{"sh", "-c", script}, Limits: limits}, input, judge.Timed)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestChildrenLeftBehindAreEnded(t *testing.T) {
	// The second child leaves the process group before it reports, and both hold the output open.
	result := runScript(t, `sleep 1000 & echo $!; setsid -f sh -c 'echo $$; exec sleep 1000' | head -n 1`, ample, nil)
	children := strings.Fields(string(result.Output))
	if result.Verdict != "" || len(children) != 2 {
		t.Fatalf("%+v", result)
	}
	for _, child := range children {
		pid, _ := strconv.Atoi(child)
		if syscall.Kill(pid, 0) == nil {
			t.Errorf("%d lives on", pid)
		}
	}
}

func TestInputOutputAndBothEndsOfTheErrors(t *testing.T) {
	const printed = 588895
	r := runScript(t, `wc -c; seq 100000 >&2`, ample, make([]byte, 2<<20))
	errors := string(r.Errors)
	if string(r.Output) != "2097152\n" || !r.HasReadInput || len(errors) != judge.MaxErrorBytes || r.ErrorsCut != printed-len(errors) ||
		!strings.HasPrefix(errors, "1\n2\n") || !strings.HasSuffix(errors, "\n100000\n") {
		t.Errorf("%+.80v", r)
	}
}

func TestSignalsHaveCauses(t *testing.T) {
	for signal, kind := range map[string]judge.FaultKind{"SEGV": judge.BadAccess, "FPE": judge.DivisionByZero, "ABRT": judge.Abort} {
		r := runScript(t, "kill -"+signal+" $$", ample, []byte("unread"))
		if r.Verdict != judge.Crash || r.Fault == nil || r.Fault.Kind != kind || !strings.HasPrefix(r.Detail, "signal: ") || r.HasReadInput {
			t.Errorf("%s: %+v", signal, r)
		}
	}
}

func TestAChildFromBeforeIsSpared(t *testing.T) {
	bystander := exec.CommandContext(t.Context(), "cat")
	pipe, err := bystander.StdinPipe()
	if err != nil || bystander.Start() != nil {
		t.Fatal("can't start cat")
	}
	runScript(t, "sleep 1000 &", ample, nil)
	pipe.Close()
	if err := bystander.Wait(); err != nil {
		t.Error(err)
	}
}

func TestTimeIsTheProcessorsForTheWholeFamily(t *testing.T) {
	t.Parallel()
	limits := Limits{Time: 300 * time.Millisecond, Memory: ample.Memory}
	for script, want := range map[string]judge.Verdict{
		"sleep 0.4":                             "",
		"sleep 1000":                            judge.TimeOut,
		"setsid sh -c 'while :; do :; done'; :": judge.TimeOut,
	} {
		r := runScript(t, script, limits, nil)
		if r.Verdict != want || (r.Time > limits.Time) != strings.Contains(script, "while") {
			t.Errorf("%s: %+v", script, r)
		}
	}
}

func TestAStarvedProgramIsNotBlamed(t *testing.T) {
	for share, want := range map[time.Duration]judge.Verdict{5: judge.TimeOut, 50: judge.TooBusy} {
		m := meter{job: job{Time: time.Second}}
		for elapsed := pollInterval; m.stoppedFor == ""; elapsed += pollInterval {
			m.add(sample{usage: usage{time: elapsed / share}}, elapsed)
		}
		if m.stoppedFor != want || m.elapsed < 5*time.Second {
			t.Errorf("with 1/%d of a processor: %q after %v", share, m.stoppedFor, m.elapsed)
		}
	}
}

func TestWaitingForTheJudgeToReadIsNotSleep(t *testing.T) {
	need.Time(t)
	t.Parallel()
	neverRead, pipe, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer neverRead.Close()
	defer pipe.Close()
	c := Command{Args: []string{"sh", "-c", "exec yes"}, Limits: Limits{Time: 100 * time.Millisecond, Memory: ample.Memory}}
	j := newJob(executable{path: "/bin/sh"}, c, judge.Timed)
	end, err := openSession(t).keeper.run(t.Context(), j, [3]*os.File{os.Stdin, pipe, pipe})
	if err != nil || end.StoppedFor != judge.TooBusy {
		t.Error(end, err)
	}
}

func TestARunawayIsStopped(t *testing.T) {
	limits := Limits{Time: time.Hour, Memory: 16 << 20}
	r := runScript(t, "head -c 2000000000 /dev/zero | tail -n 1", limits, nil)
	if r.Verdict != judge.MemoryLimit || r.Memory <= limits.Memory {
		t.Errorf("%q, %d MB", r.Verdict, r.Memory>>20)
	}
}

func TestASmallProgramIsNotGivenOurMemory(t *testing.T) {
	r := runScript(t, "true", ample, slices.Repeat([]byte{1}, 64<<20))
	if r.Memory != 0 || r.peak > 32<<20 {
		t.Errorf("%d, and %d as the system counts", r.Memory, r.peak)
	}
}

func TestTheStackIsTheMemoryLimit(t *testing.T) {
	r := runScript(t, "ulimit -s", ample, nil)
	if string(r.Output) != "262144\n" {
		t.Errorf("%+v", r)
	}
}

func TestAFullHeapIsNoStackOverflow(t *testing.T) {
	m := meter{job: job{Time: time.Second, Stack: 256 << 20}}
	m.add(sample{stack: 1 << 20, peak: 240 << 20}, pollInterval)
	kind := m.cause(syscall.SIGSEGV, 250<<20)
	if kind != judge.BadAccess {
		t.Error(kind)
	}
}

func TestJavaIsToldTheLimitUnlessTheUserHas(t *testing.T) {
	for given, want := range map[string]string{
		"/usr/bin/java -Xss1m Main": "-Xss256m -Xmx288m -XX:MaxNewSize=32m -Xss1m Main",
		"java -Xms1g Main":          "-Xss256m -Xms1g Main",
		"./javelin":                 "./javelin",
	} {
		args, _ := withBoundedHeap(strings.Fields(given), ample.Memory)
		if !strings.HasSuffix(strings.Join(args, " "), want) {
			t.Error(args)
		}
	}
}

func TestNothingOfARunIsLeftForTheNext(t *testing.T) {
	session := openSession(t)
	run := func(script, text string) string {
		dir, err := session.Folder(map[string][]byte{"given": []byte(text)})
		if err != nil {
			t.Fatal(err)
		}
		outcome, err := session.Run(Command{Args: []string{"sh", "-c", script}, Dir: dir, Limits: ample}, []byte(text), judge.Timed)
		if err != nil {
			t.Fatal(err)
		}
		return string(outcome.Output)
	}
	for _, script := range []string{"echo more >>given", "mkdir -p a/b; touch .c", "rm given; mkfifo given", "chmod 0 given .", `rm -r "$PWD"`} {
		run(script, "a longer text")
		seen := run("cat - given; ls -A", "1 ")
		if seen != "1 1 given\n" {
			t.Errorf("after %s: %q", script, seen)
		}
	}
}

func TestARunCannotSpoilTheNextInput(t *testing.T) {
	session := openSession(t)
	for _, script := range []string{"cat; echo more >>/dev/stdin", "cat; : >/dev/stdin", "cat; ! echo x >&0", "cat"} {
		r, err := session.Run(Command{Args: []string{"sh", "-c", script}, Limits: ample}, []byte(script), judge.Timed)
		if err != nil || r.Verdict != "" || string(r.Output) != script {
			t.Errorf("%s: %+v, %v", script, r, err)
		}
	}
}

func TestAnExitIsSeenWithoutAPidfd(t *testing.T) {
	cat := exec.CommandContext(t.Context(), "cat")
	input, err := cat.StdinPipe()
	if err != nil || cat.Start() != nil {
		t.Fatal("can't start cat")
	}
	exited, err := exitPipe(cat.Process.Pid)
	if err != nil {
		t.Fatal(err)
	}
	defer syscall.Close(exited)
	if awaitAny(pollInterval, exited) >= 0 {
		t.Error("it is seen too early")
	}
	input.Close()
	if awaitAny(time.Minute, exited) != exited {
		t.Error("it isn't seen")
	}
	if err := cat.Wait(); err != nil { // so its status was left for us
		t.Error(err)
	}
}

func TestClosingRemovesTheFolder(t *testing.T) {
	session := openSession(t)
	err := session.Close()
	_, statErr := os.Stat(session.Dir)
	if err != nil || !os.IsNotExist(statErr) {
		t.Error(err, statErr)
	}
}
