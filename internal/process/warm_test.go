//go:build linux

package process

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/need"
)

// warmProgram runs its input as Python.
type warmProgram struct {
	*Session
	command Command
}

func openWarmProgram(t *testing.T) warmProgram {
	t.Helper()
	need.Tool(t, "python3")
	python, err := exec.CommandContext(t.Context(), "python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatal(err)
	}
	session := openSession(t)
	dir, err := session.Folder(map[string][]byte{"a.py": []byte("import os, subprocess, time\nexec(input())")})
	if err != nil {
		t.Fatal(err)
	}
	return warmProgram{session, Command{Args: []string{string(python), filepath.Join(dir, "a.py")}, Dir: dir, Limits: ample}}
}

func (p warmProgram) try(code string) (Outcome, bool, error) {
	outcome, err := p.RunWarm(p.command, ForkServer{IsPython: true}, []byte(code), judge.Timed)
	return outcome, outcome.WasWarm, err
}

func (p warmProgram) output(t *testing.T, code string) string {
	t.Helper()
	outcome, isDone, err := p.try(code)
	if err != nil || !isDone || outcome.Verdict != "" {
		t.Fatalf("%s: %q, done: %v, %v\n%s", code, outcome.Verdict, isDone, err, outcome.Errors)
	}
	return strings.TrimSpace(string(outcome.Output))
}

func isAlive(pid string) bool {
	number, _ := strconv.Atoi(pid)
	state := readStat(number).State
	return state != "" && state != "Z"
}

// await gives up only on what will never happen.
func await(t *testing.T, what string, hasHappened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !hasHappened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for", what)
		}
	}
}

func TestTheServerOutlivesWhatRunsLeaveBehindButNotTheSession(t *testing.T) {
	p := openWarmProgram(t)
	server := p.output(t, "print(os.getppid())")
	child := p.output(t, "print(subprocess.Popen(['sleep', '1000'], start_new_session=True).pid)")
	if isAlive(child) {
		t.Error("the child of a warm run lives on")
	}
	fresh, err := p.Run(Command{Args: []string{"sh", "-c", "setsid -f sh -c 'echo $$; exec sleep 1000' | head -n 1"}, Limits: ample}, nil, judge.Timed)
	if err != nil || len(fresh.Output) == 0 || isAlive(strings.TrimSpace(string(fresh.Output))) {
		t.Errorf("the child of a fresh run: %q, %v", fresh.Output, err)
	}
	if p.output(t, "print(os.getppid())") != server {
		t.Error("the server was replaced")
	}
	if err := p.Close(); err != nil || isAlive(server) {
		t.Error("the server lives on", err)
	}
}

func TestAWarmRunEndsWithWhatStartedIt(t *testing.T) {
	for name, die := range map[string]func(*keeper) error{
		"judge":  (*keeper).hangUp,
		"keeper": func(k *keeper) error { return k.cmd.Process.Kill() },
		"signal": func(k *keeper) error { return k.cmd.Process.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			p := openWarmProgram(t)
			returned := make(chan error)
			go func() {
				_, _, err := p.try("os.symlink(f'{os.getpid()} {os.getppid()}', 'pids'); time.sleep(1000)")
				returned <- err
			}()
			var pids string
			await(t, "the run to start", func() bool {
				pids, _ = os.Readlink(filepath.Join(p.command.Dir, "pids"))
				return pids != ""
			})
			if err := die(p.keeper); err != nil {
				t.Fatal(err)
			}
			if <-returned == nil {
				t.Error("the run has a result")
			}
			for pid := range strings.FieldsSeq(pids) {
				await(t, pid+" to end", func() bool { return !isAlive(pid) })
			}
			if name != "keeper" {
				await(t, "the folder to go", func() bool {
					_, err := os.Stat(p.Dir)
					return os.IsNotExist(err)
				})
			}
		})
	}
}

// killServer waits for it to die.
func (p warmProgram) killServer(t *testing.T) {
	server := p.output(t, "print(os.getppid())")
	pid, err := strconv.Atoi(server)
	if err != nil || syscall.Kill(pid, syscall.SIGKILL) != nil {
		t.Fatal("can't kill", server)
	}
	await(t, "the server to end", func() bool { return !isAlive(server) })
}

func TestADeadServerLeavesTheRunsToRun(t *testing.T) {
	p := openWarmProgram(t)
	p.killServer(t)
	_, wasWarm, err := p.try("pass")
	if wasWarm || err != nil {
		t.Error(wasWarm, err)
	}
}

func TestAColdRunIsNotChargedForADeadServer(t *testing.T) {
	p := openWarmProgram(t)
	const spent = 500 * time.Millisecond
	p.output(t, "while time.process_time() < 0.5: pass")
	p.killServer(t)
	cold, err := p.Run(Command{Args: []string{"true"}, Limits: ample}, nil, judge.Timed)
	if err != nil || cold.Verdict != "" || cold.Time >= spent {
		t.Errorf("%+v, %v", cold, err)
	}
	p.output(t, "pass")
}

func TestAProgramThatLacksAServerIsLeftToRun(t *testing.T) {
	command := Command{Args: []string{"true"}, Limits: ample}
	outcome, err := openSession(t).RunWarm(command, ForkServer{}, nil, judge.Timed)
	if outcome.WasWarm || err != nil {
		t.Errorf("%+v, %v", outcome, err)
	}
}

func TestStringsDoNotHashAlikeForEver(t *testing.T) {
	t.Setenv("PYTHONHASHSEED", "random")
	p := openWarmProgram(t)
	hashes := map[string]bool{}
	for range forksPerServer + 1 {
		hashes[p.output(t, "print(hash('a'))")] = true
	}
	if len(hashes) != 2 {
		t.Error(hashes)
	}
}

func TestManySeedsComeEarly(t *testing.T) {
	j, servers := job{NeedsManySeeds: true}, map[int]int{}
	for _, runs := range []int{100, 500} {
		for forks := 0; forks < runs; forks += j.forksAfter(forks) {
			servers[runs]++
		}
	}
	if servers[100] != 13 || servers[500] != 20 {
		t.Error(servers)
	}
}

func TestTheStartCountsTowardsACloseCall(t *testing.T) {
	limits := Limits{Time: time.Second, Memory: ample.Memory}
	for startUp, want := range map[time.Duration]bool{20 * time.Millisecond: false, 200 * time.Millisecond: true} {
		outcome := Outcome{Result: judge.Result{Time: 700 * time.Millisecond}, startUp: startUp}
		if outcome.isCloseCall(limits, ForkServer{}) != want {
			t.Errorf("with a start of %v: %v", startUp, !want)
		}
	}
}
