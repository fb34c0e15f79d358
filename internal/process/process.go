// Package process runs a user's program on one input, and makes sure that nothing of it lives on.
package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"time"

	"upsolve/internal/judge"
)

// Runner returns the judge's runner for a command. It fails if the command can't start, or once
// ctx is done.
func Runner(ctx context.Context, command []string, timeLimit time.Duration) judge.Runner {
	return func(input []byte, _ judge.Mode) (judge.Result, error) {
		stdin, err := inputFile(input)
		if err != nil {
			return judge.Result{}, err
		}
		defer os.Remove(stdin.Name())
		defer stdin.Close()
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stdin = stdin
		return run(ctx, cmd, timeLimit)
	}
}

// inputFile is a file and not a pipe, as at a judge: a program may ask for its size, or never read it.
func inputFile(input []byte) (*os.File, error) {
	file, err := os.CreateTemp("", "upsolve-*.in")
	if err != nil {
		return nil, err
	}
	if _, err := file.WriteAt(input, 0); err != nil {
		return nil, errors.Join(err, file.Close(), os.Remove(file.Name()))
	}
	_, err = file.Seek(0, io.SeekStart)
	return file, err
}

func run(ctx context.Context, cmd *exec.Cmd, timeLimit time.Duration) (judge.Result, error) {
	var result judge.Result
	flooded := make(chan struct{})
	stdout, err := newCapture(func(r io.Reader) {
		if result.Output, _ = io.ReadAll(io.LimitReader(r, judge.MaxOutputBytes+1)); len(result.Output) > judge.MaxOutputBytes {
			close(flooded)
		}
	})
	if err != nil {
		return judge.Result{}, err
	}
	stderr, err := newCapture(func(r io.Reader) { result.Errors = tail(r, judge.MaxErrorBytes) })
	if err != nil {
		stdout.finish()
		return judge.Result{}, err
	}
	cmd.Stdout, cmd.Stderr = stdout.writer, stderr.writer

	elapsed, timedOut, err := supervise(ctx, cmd, timeLimit, flooded)
	stdout.finish()
	stderr.finish()
	result.Time = elapsed
	switch {
	case err != nil:
		return result, err
	case len(result.Output) > judge.MaxOutputBytes:
		result.Verdict = judge.OutputLimit
	case timedOut:
		result.Verdict = judge.TimeOut
	case !cmd.ProcessState.Success():
		result.Verdict, result.Detail = judge.Crash, cmd.ProcessState.String()
	}
	return result, nil
}

// supervise returns when the program and all its children have ended, one way or another.
func supervise(ctx context.Context, cmd *exec.Cmd, timeLimit time.Duration, flooded <-chan struct{}) (elapsed time.Duration, timedOut bool, err error) {
	defer adoptStrays()()
	started := time.Now()
	killAll, err := startFamily(cmd)
	if err != nil {
		return 0, false, err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // its outcome is in cmd.ProcessState
		close(exited)
	}()
	select {
	case <-exited:
	case <-flooded:
	case <-ctx.Done():
	case <-time.After(timeLimit):
		timedOut = true
	}
	elapsed = time.Since(started)
	killAll()
	<-exited
	return elapsed, timedOut, ctx.Err()
}
