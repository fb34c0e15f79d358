//go:build !linux

package process

import (
	"context"
	"os"
	"os/exec"
	"time"

	"upsolve/internal/judge"
)

// KeepIfAsked must come first in main, and in TestMain. Only Linux has a process to keep the programs.
func KeepIfAsked() {}

// keeper runs the programs as our own children, and measures them only when they have ended.
type keeper struct{}

func startKeeper() (_ *keeper, dir string, err error) {
	dir, err = os.MkdirTemp("", "upsolve-")
	return &keeper{}, dir, err
}

func (*keeper) close() error { return nil }

func (*keeper) run(ctx context.Context, j job, streams [3]*os.File) (ending, error) {
	cmd := &exec.Cmd{Path: j.Path, Args: j.Args, Dir: j.Dir, Env: j.environment(),
		Stdin: streams[0], Stdout: streams[1], Stderr: streams[2]}
	killAll, err := startFamily(cmd)
	if err != nil {
		return ending{}, err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // its outcome is in cmd.ProcessState
		close(exited)
	}()
	isLate, longest := false, 2*j.Time+time.Second
	if j.IsInDialogue { // much of that may be the other side's time
		longest = 4*j.Time + 10*time.Second
	}
	select {
	case <-exited:
	case <-ctx.Done():
	case <-time.After(longest):
		isLate = true
	}
	killAll()
	<-exited

	state := cmd.ProcessState
	end := ending{ExitStatus: state.ExitCode(), Time: state.UserTime() + state.SystemTime(), Peak: peakMemory(state)}
	switch {
	case isLate && (end.Time > j.Time/10 || j.IsInDialogue) && end.Time <= j.Time: // neither asleep nor over its time
		end.StoppedFor = judge.TooBusy
	case isLate:
		end.StoppedFor = judge.TimeOut
	case !state.Success():
		end.Failure = state.String()
	}
	return end, nil
}
