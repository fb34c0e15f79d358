package process

import (
	"bytes"
	_ "embed" // for the fork server
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"upsolve/internal/judge"
)

//go:embed forkserver.py
var forkServerCode []byte

// Warmth is what a warm run needs besides its command.
type Warmth struct {
	Modules []string // to import ahead of the program

	// FullTime is the program's usual limit. A command that has less isn't charged for the interpreter's start.
	FullTime time.Duration
}

// RunWarm is Run for a command of the form "PYTHON FILE ARGS...", in the mode Timed or Checked. It skips
// the interpreter's start and the import of the modules, and leaves both out of the time. Where that
// can't be done, or could have changed the verdict, the run is not done, and is left to Run.
//
// The first call decides the interpreter, the file, the modules, the environment and the stack for
// the whole session.
func (s *Session) RunWarm(c Command, w Warmth, input []byte, mode judge.Mode) (outcome Outcome, isDone bool, err error) {
	if runtime.GOOS != "linux" || s.isCold || !fitsRequest(c.Args[2:]) {
		return Outcome{}, false, nil
	}
	program, err := s.lookUp(c.Args[0])
	if err != nil {
		return Outcome{}, false, err
	}
	if s.server == nil {
		script := filepath.Join(s.Dir, "fork-server.py") // a name that can't be imported
		if err := os.WriteFile(script, forkServerCode, 0o600); err != nil {
			return Outcome{}, false, err
		}
		s.server = slices.Concat([]string{c.Args[0], script, c.Args[1]}, w.Modules)
	}
	j := newJob(program.path, c, mode)
	j.Args, j.ForkArgs, j.IsWarm = s.server, c.Args[2:], true
	j.Stack = newJob(program.path, c, judge.Timed).Stack // the smallest of any mode
	j.Runaway += program.overhead
	outcome, err = s.capture(j, input)
	outcome.discount(program.overhead)
	outcome.blameMemory()
	s.isCold = outcome.hasLostServer
	fresh := Limits{Time: mode.TimeLimit(max(c.Limits.Time, w.FullTime)), Memory: c.Limits.Memory}
	return outcome, !s.isCold && !outcome.isCloseCall(fresh) && !outcome.metRecursionLimit(), err
}

// fitsRequest reports whether the fork server can be sent these arguments, with room left for a folder.
func fitsRequest(args []string) bool {
	text := strings.Join(args, " ")
	return len(text) < 32<<10 && !strings.Contains(text, "\x00")
}

// metRecursionLimit matters because the fork server's own frames count against that limit.
func (o *Outcome) metRecursionLimit() bool { return bytes.Contains(o.Errors, []byte("RecursionError")) }

// isCloseCall reports whether a warm run that ended well might have met a limit as a fresh one.
func (o *Outcome) isCloseCall(limits Limits) bool {
	return o.Verdict == "" && (o.Time+o.Time/4+o.startUp > limits.Time || o.peak > limits.Memory/4*3)
}
