package process

import (
	"bytes"
	_ "embed" // for Python's fork server
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"upsolve/internal/judge"
)

//go:embed forkserver.py
var pythonServer []byte

const pythonServerName = "fork-server.py" // in a session's folder, where it can't be imported

// maxRequestBytes is what both fork servers can receive.
const maxRequestBytes = 64 << 10

// ForkServer says how a program can be started once, and then forked for each run.
type ForkServer struct {
	// IsPython says that the command is "PYTHON FILE ARGS...". Any other program has the server linked in.
	IsPython bool
	Modules  []string // for Python to import ahead of the program

	// NeedsManySeeds has the first servers replaced soon, since Python draws the seed of its hashes as it starts.
	NeedsManySeeds bool
}

// RunWarm is Run in a fork of the server, in the mode Timed or Checked. The time leaves out the server's
// start. Where that can't be done, or could have changed the verdict, the outcome lacks WasWarm, and the
// run is left to Run.
func (s *Session) RunWarm(c Command, server ForkServer, input []byte, mode judge.Mode) (Outcome, error) {
	if runtime.GOOS != "linux" || s.isCold || !fitsRequest(c) {
		return Outcome{}, nil
	}
	program, err := s.lookUp(c.Args[0])
	if err != nil {
		return Outcome{}, err
	}
	j := newJob(program, c, mode)
	j.IsWarm, j.NeedsManySeeds = true, server.NeedsManySeeds
	if server.IsPython {
		script := filepath.Join(s.Dir, pythonServerName)
		j.Args, j.ForkArgs = slices.Concat([]string{c.Args[0], script, c.Args[1]}, server.Modules), c.Args[2:]
	} else {
		// A fork can replace its arguments, but not change their number.
		j.Args, j.ForkArgs = slices.Concat(c.Args[:1], make([]string, len(c.Args)-1)), c.Args[1:]
	}
	outcome, err := s.capture(j, input, c.Wire)
	program.countGlobals(&outcome, mode)
	s.isCold = outcome.hasLostServer
	cold := Limits{Time: mode.TimeLimit(max(c.Limits.Time, c.UsualTime)), Memory: c.Limits.Memory}
	outcome.WasWarm = !s.isCold && !outcome.isCloseCall(cold, server) && !outcome.metRecursionLimit()
	return outcome, err
}

// fitsRequest reports whether a fork server can be sent the command's folder and arguments.
func fitsRequest(c Command) bool {
	text := c.Dir + " " + strings.Join(c.Args, " ")
	return len(text) < maxRequestBytes && !strings.Contains(text, "\x00")
}

// metRecursionLimit matters because the frames of Python's fork server count against that limit.
func (o *Outcome) metRecursionLimit() bool { return bytes.Contains(o.Errors, []byte("RecursionError")) }

// isCloseCall reports whether a warm run that ended well might have met a limit as a cold one.
func (o *Outcome) isCloseCall(limits Limits, server ForkServer) bool {
	const nativeStartMemory = 8 << 20 // more than all that a fork of C or C++ is spared
	margin := limits.Memory / 4
	if !server.IsPython {
		margin = min(margin, nativeStartMemory)
	}
	return o.Verdict == "" && (o.Time+o.Time/4+o.startUp > limits.Time || o.peak+margin > limits.Memory)
}
