package process

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// keeper is this binary, started again as a small process that is the parent of every program. It
// outlives a judge that is killed, and then ends the program. And a new process starts with its
// parent's peak memory as its own, which the judge's would drown.
type keeper struct {
	cmd     *exec.Cmd
	jobs    channel       // its standard input
	output  io.Closer     // its standard output
	replies *json.Decoder // of that: its scratch folder, and then an ending for each job
}

func startKeeper() (_ *keeper, dir string, err error) {
	if !mayKeep {
		return nil, "", errors.New("process.KeepIfAsked was not called")
	}
	ours, theirs, err := newChannelPair()
	if err != nil {
		return nil, "", err
	}
	// In a session of its own, it doesn't get the terminal's signals.
	cmd := &exec.Cmd{Path: "/proc/self/exe", Args: []string{keeperName}, Stdin: theirs,
		SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	output, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	theirs.Close()
	if err != nil {
		return nil, "", errors.Join(err, ours.Close())
	}
	k := &keeper{cmd, ours, output, json.NewDecoder(output)}
	err = k.replies.Decode(&dir)
	if err != nil || dir == "" {
		return nil, "", errors.Join(fmt.Errorf("can't make a scratch folder in %s", os.TempDir()), k.close())
	}
	return k, dir, nil
}

// hangUp is all that the keeper sees of the judge's end. A job that this stops gets no reply.
func (k *keeper) hangUp() error { return errors.Join(k.output.Close(), k.jobs.Close()) }

func (k *keeper) close() error { return errors.Join(k.hangUp(), k.cmd.Wait()) }

// run returns when the program and all its children have ended. They are stopped once ctx is done.
func (k *keeper) run(ctx context.Context, j job, streams [3]*os.File) (end ending, err error) {
	message, err := json.Marshal(j)
	if err == nil {
		err = k.jobs.send(message, int(streams[0].Fd()), int(streams[1].Fd()), int(streams[2].Fd()))
	}
	if err != nil {
		return end, err
	}
	var stopping sync.Once
	defer stopping.Do(func() {}) // waits for a "stop" that has begun and bars a later one, which would hit the next job
	callOff := context.AfterFunc(ctx, func() {
		stopping.Do(func() { _ = k.jobs.send([]byte("stop")) })
	})
	defer callOff()
	err = k.replies.Decode(&end)
	switch {
	case err != nil:
		return end, fmt.Errorf("the process that watches the program is gone: %w", err)
	case end.StartError != "":
		return end, errors.New(end.StartError)
	}
	return end, nil
}
