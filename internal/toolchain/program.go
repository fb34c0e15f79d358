package toolchain

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/internal/runfiles"
)

// Options say how a program is built and run.
type Options struct {
	Limits         process.Limits
	WithChecks     bool // build it a second time, for the mode Checked, if the language has checks
	WithAssertions bool // where they are off by default
	IsOnLinux      bool // C and C++ get no allowance for what works only on Windows
	hasNarrowLong  bool // see Program.WithNarrowLong
	isUnoptimised  bool // C and C++ build sooner so
	wasC           bool // and is now built as C++, which refuses more

	PyPy       PyPyUse
	JudgesTime time.Duration // of a program that isn't on trial, and so has a longer limit: PyPy is asked after this
	tool       string        // in place of the language's

	Files runfiles.Rules
}

// Program is ready to run, unless it has a Refusal. It must be closed.
type Program struct {
	HasChecks   bool  // Run has the mode Checked
	ChecksError error // why it hasn't, if the checks were asked for and the language has them
	Warnings    []judge.Warning
	Refusal     *judge.Result // of the compiler

	RefusalOnLinux *judge.Result // of C++ that compiles only with the int64_t of Windows, and was built so

	UnreadableLine int   // of C, C++ or Pascal: the first that isn't UTF-8 outside a comment, or 0
	FileLines      []int // of a source file: those that open files

	file, code     string // of a source file in C or C++
	options        Options
	files          *runfiles.Plan
	sessions       pool
	plain, checked build
	command        []string // as the user gave it; nil for a source file

	// Of a source file.
	forkServer       *process.ForkServer // nil if no run can be warm
	isPython, isPyPy bool
	pypy             *pypyTwin // nil unless it may be asked
	maySeeHashes     bool      // of Python's strings, as through the order of a set
	defaultMode      *build    // nil unless Pascal's mode may matter

	hasRun, hasReadInput atomic.Bool
}

// build is a way to run the program.
type build struct {
	args, env []string
	explain   func(*judge.Result) // adds what the error output tells
}

// newProgram opens its first session at once, so that our own trouble isn't taken for the program's.
func newProgram(ctx context.Context, options Options) (*Program, error) {
	for _, name := range []string{options.Files.Input, options.Files.Output} {
		if name != "" && !isFileName(name) {
			return nil, fmt.Errorf("expected the name of a file, without a folder: %q", name)
		}
	}
	session, err := process.Open(ctx)
	if err != nil {
		return nil, err
	}
	return &Program{options: options, sessions: pool{ctx: ctx, idle: []*process.Session{session}}}, nil
}

func isFileName(name string) bool {
	return filepath.IsLocal(name) && filepath.Base(name) == name && name != "."
}

// HasRun reports whether any run has started so far.
func (p *Program) HasRun() bool { return p.hasRun.Load() }

// HasReadInput reports whether any run has read its standard input. It is true if the input is in a file.
func (p *Program) HasReadInput() bool { return p.hasReadInput.Load() || p.files.Input != "" }

// Close removes what was built. It waits for the runs under way, and later ones fail.
func (p *Program) Close() error { return errors.Join(p.sessions.close(), p.pypy.close()) }
