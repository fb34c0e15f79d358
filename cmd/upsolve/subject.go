package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// subject is the PROBLEM of a command.
type subject struct {
	*problem.Problem
	name     string      // as it was given
	dir      *folder.Dir // nil for a built-in one
	programs *programs
}

// action is what a command does with its problem, and the arguments after it.
type action func(cmd *cobra.Command, p *subject, args []string) error

func withProblem(do action) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		p, err := openProblem(args[0])
		if err != nil {
			return err
		}
		return do(cmd, p, args[1:])
	}
}

// openProblem lets a built-in id win over a folder of that name.
func openProblem(name string) (*subject, error) {
	s := &subject{name: name, programs: &programs{}}
	if builtIn := catalog.Find(name); builtIn != nil {
		s.Problem = problem.BuiltIn(builtIn)
		return s, nil
	}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		err = unknown("problem", name, catalog.All(), func(p *solver.Problem) string { return p.ID })
		return nil, fmt.Errorf("%w, or give a problem's folder", err)
	}
	s.dir = folderAt(name)
	p, err := s.dir.Open(s.programs.runner)
	s.Problem = p
	return s, err
}

// folderAt prints each warning once, however often the folder is read.
func folderAt(path string) *folder.Dir {
	isSaid := map[string]bool{}
	return &folder.Dir{FS: folder.Disk(path), Path: path, Lang: lang, Warn: func(warning string) {
		if !isSaid[warning] {
			isSaid[warning] = true
			say("%s", lang.Say("warning: {0}", printable(warning)))
		}
	}}
}

// needAnswers returns an error if nothing can answer an input.
func (s *subject) needAnswers() error {
	if !s.HasAnswers() {
		return s.dir.NoReference()
	}
	return nil
}

// readTests gets the problem ready for work on its fixed tests.
func (s *subject) readTests() (err error) {
	if s.dir != nil {
		err = s.dir.ReadTests(&s.Parts)
		s.FollowSamples()
	}
	return err
}

// learnLayout is readTests for work that needs only their layout. A fault of theirs is left to the other commands.
func (s *subject) learnLayout() {
	if s.dir != nil {
		quiet := *s.dir
		quiet.Warn = func(string) {}
		_ = quiet.ReadTests(&s.Parts)
		s.FollowSamples()
	}
}

// link returns a link to the problem, or why the page can't have it.
func (s *subject) link() (permalink.Link, error) {
	if s.dir == nil {
		return permalink.Link{Problem: s.Solver}, nil
	}
	parts, err := s.dir.Sheet()
	return permalink.Link{Problem: sheet.Problem, Sheet: parts}, err
}

// worded puts a fault of a problem's parts into words. Any other error stays as it is.
func worded(err error) error {
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	if !isBroken {
		return err
	}
	return errors.New(strings.TrimSpace(printable(lang.BreakageReason(broken) + "\n" + errorExcerpt(&broken.Run))))
}
