// Package process runs a user's program on one input, measures it, and makes sure that nothing of it lives on.
package process

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"upsolve/internal/judge"
)

// Limits are what a program gets for one test.
type Limits struct {
	Time   time.Duration // of the processor, for the program and its children
	Memory int64         // in bytes
}

// Command is a program to run.
type Command struct {
	Args   []string
	Dir    string   // the working folder; ours if empty
	Env    []string // added to ours
	Limits Limits

	HasOwnEnv bool // Env is in place of ours

	MaxFileBytes int64 // how large a file it may write, if not 0; only Linux holds it to that

	Wire *Wire // in place of the input, if not nil; the outcome has a copy of the output

	// UsualTime is the program's limit, if this run has a shorter one. A warm run isn't
	// charged for its server's start against that shorter limit.
	UsualTime time.Duration
}

// Outcome is one run of a command.
type Outcome struct {
	judge.Result
	HasReadInput bool  // through the standard input that it was given
	peak         int64 // as the system counts it

	// Of a warm run.
	startUp       time.Duration // what a cold one would have spent more
	hasLostServer bool
}

// Session runs programs, one at a time.
type Session struct {
	// Dir is a scratch folder that lasts as long as the session.
	Dir string

	ctx         context.Context
	keeper      *keeper
	executables map[string]executable
	input       *os.File // holds the input of each run in turn
	folder      string   // the last that Folder returned
	isCold      bool     // a fork server has failed
}

// Open starts a session, whose runs fail once ctx is done.
func Open(ctx context.Context) (*Session, error) {
	keeper, dir, err := startKeeper()
	if err != nil {
		return nil, err
	}
	s := &Session{Dir: dir, ctx: ctx, keeper: keeper, executables: map[string]executable{}}
	s.input, err = newInputFile(dir)
	err = errors.Join(err, os.WriteFile(filepath.Join(dir, pythonServerName), pythonServer, 0o600))
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close ends the session, and removes its folder.
func (s *Session) Close() error {
	return errors.Join(s.keeper.close(), s.input.Close(), os.RemoveAll(s.Dir))
}

// Run runs a command on an input. It fails if the command can't start.
func (s *Session) Run(c Command, input []byte, mode judge.Mode) (Outcome, error) {
	program, err := s.lookUp(c.Args[0])
	if err != nil {
		return Outcome{}, err
	}
	j := newJob(program, c, mode)
	j.Args, j.heapLimit = withBoundedHeap(c.Args, c.Limits.Memory)
	outcome, err := s.capture(j, input, c.Wire)
	program.countGlobals(&outcome, mode)
	return outcome, err
}

func (o *Outcome) conclude(end ending, j job) {
	o.startUp, o.hasLostServer = end.StartUp, end.HasLostServer
	o.Time, o.ExitStatus, o.peak = end.Time, end.ExitStatus, end.Peak
	if end.Peak > end.Floor {
		o.Memory = max(end.Peak-j.overhead, 0)
	}
	switch {
	case len(o.Output) > judge.MaxOutputBytes:
		o.Verdict = judge.OutputLimit
	case end.StoppedFor != "":
		o.Verdict = end.StoppedFor
	case end.Failure != "":
		o.Verdict, o.Detail = judge.Crash, end.Failure
		if end.Cause != "" {
			o.Fault = &judge.Fault{Kind: end.Cause}
		}
	case end.Time > j.Time:
		o.Verdict = judge.TimeOut
	}
	if j.heapLimit > 0 && o.Verdict != judge.MemoryLimit {
		o.Memory = min(o.Memory, j.heapLimit) // the rest is garbage that it saw no need to collect
	}
	if o.Verdict == judge.Crash && saysOutOfMemory(o.Errors) {
		o.Verdict, o.Fault = judge.MemoryLimit, nil
	}
}
