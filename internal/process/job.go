package process

import (
	"os"
	"slices"
	"time"

	"upsolve/internal/judge"
)

// job is a run, as the keeper is told of it.
type job struct {
	Path, Dir string
	Args, Env []string
	HasOwnEnv bool
	Time      time.Duration
	Stack     int64
	Runaway   int64 // the memory at which it is stopped
	FileSize  int64 // 0 for any

	// IsInDialogue leaves its sleep to the relay, which can tell when it waits for the other side.
	IsInDialogue bool

	// A warm job's Args start the fork server, and its ForkArgs go to the program.
	IsWarm         bool
	ForkArgs       []string
	NeedsManySeeds bool

	// The keeper isn't sent these.
	overhead  int64 // the memory of the program's runtime, which isn't counted
	heapLimit int64 // what a JVM was told, if not 0
}

func (j *job) sleepLimit() time.Duration { return 2*j.Time + 200*time.Millisecond }

func (j *job) environment() []string {
	if j.HasOwnEnv {
		return j.Env
	}
	return append(os.Environ(), j.Env...)
}

// ending is the keeper's account of a job.
type ending struct {
	StartError string
	StoppedFor judge.Verdict   // the limit at which it was stopped, if any
	ExitStatus int             // -1 for a signal
	Failure    string          // an exit status other than 0, or a signal
	Cause      judge.FaultKind // of that signal, if it tells
	Time       time.Duration
	Peak       int64
	Floor      int64 // a peak up to this may be the keeper's own, which a new process inherits

	// Of a warm job.
	StartUp       time.Duration // of the fork server
	HasLostServer bool          // so the rest says nothing
}

func newJob(program executable, c Command, mode judge.Mode) job {
	const usualStack, slack = 8 << 20, 256 << 20
	// A program somewhat over the limit may finish, so that its true figure is known.
	j := job{Path: program.path, Dir: c.Dir, Args: c.Args, Env: c.Env, HasOwnEnv: c.HasOwnEnv,
		Time: mode.TimeLimit(c.Limits.Time), Stack: max(c.Limits.Memory, usualStack),
		Runaway: 2*c.Limits.Memory + slack, FileSize: c.MaxFileBytes, overhead: program.overhead,
		IsInDialogue: c.Wire != nil}
	switch mode {
	case judge.Checked:
		j.Stack *= 2
		j.Runaway *= 2
	case judge.Unbuffered:
		// The second is for toolchain's builds.
		j.Env = slices.Concat(j.Env, []string{"PYTHONUNBUFFERED=1", "UPSOLVE_UNBUFFERED=1"})
	}
	j.Runaway += program.overhead
	return j
}
