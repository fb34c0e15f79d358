package search

import (
	"bytes"

	"upsolve/internal/aim"
	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// Keys that collide are a test of time alone. The oracle isn't asked, since it may have the same table, and a test
// that passes isn't counted, nor compared with the program's other builds.
var timingOnly = plan{skipsOracle: true, skipsChecks: true, only: "time"}

// runCollisions tries keys that collide in the program's hash tables.
func (s *search) runCollisions() {
	if !s.wantsLargeTests() || s.largeTestCount() == 0 {
		return
	}
	defer s.budget.start()()
	collisions := s.collisions()
	for i, collision := range collisions {
		if s.findings.hasFailed() || !s.mayGoOn() {
			return
		}
		s.Progress(judge.Progress{Stage: judge.Collisions, Done: i + 1, Total: len(collisions)})
		if in := s.inputWithKeys(collision.Size()); in != nil && !s.findings.nearMisses.areEnoughFor(in) {
			s.tryCollision(collision, in)
		}
	}
}

// collisions has none for a judge whose whole set of tests is known: they would take points that it gives.
// An interactive program doesn't see the input, and its interactor might be the one that is slow.
func (s *search) collisions() []aim.Collision {
	if s.problem.HasFullTestSet || s.problem.IsInteractive() {
		return nil
	}
	return s.code.Collisions(s.problem.Format, s.executor.slow.isOnPyPy)
}

// triedAsCollision runs a given input as what it is, if an earlier judging has made it for a table's sake.
func (s *search) triedAsCollision(given *problem.Input) bool {
	if given.Size <= largeInput {
		return false
	}
	for _, collision := range s.collisions() {
		if in := s.inputWithKeys(collision.Size()); in != nil && bytes.Equal(in.Text, given.Text) {
			s.tryCollision(collision, in)
			return true
		}
	}
	return false
}

// inputWithKeys returns nil if valid inputs of that size are too rare to make.
func (s *search) inputWithKeys(size generate.Size) *problem.Input {
	parsed, err := generate.New(s.problem.Format, uint64(s.Seed), generate.Hints{}).Random(size)
	if err != nil {
		return nil
	}
	in := s.problem.InputOf(parsed)
	in.Source = judge.LargeRandom
	return in
}

// tryCollision blames the table only if the program gets through the same input with other keys.
func (s *search) tryCollision(collision aim.Collision, in *problem.Input) {
	t := s.executor.try(in, timingOnly)
	s.stopAt(t.err)
	if t.Verdict != judge.TimeOut && t.Doubt.Verdict != judge.TimeOut {
		if t.Verdict.IsFailure() {
			s.take(t)
		}
		return
	}
	control := s.runControl(collision)
	if control == nil || !control.hasEndedWell() {
		return
	}
	// Near the limit, chance may be all that parts the two.
	isOfKeys := control.Verdict != judge.Passed || control.Time < s.executor.slow.allowed*3/4
	if isOfKeys {
		in.Source, in.Test = judge.Colliding, string(collision.Table)
		t.Source, t.Test = in.Source, in.Test
	}
	isQuick := isOfKeys && control.Verdict == judge.Passed
	switch {
	case collision.Table == judge.Set && isQuick:
		s.tellOfSlowSet(t)
	case collision.Table == judge.Set:
	case isQuick && s.executor.slow.forPyPy > 0:
		s.takeWithShortWait(t)
	default:
		s.take(t)
	}
}

// takeWithShortWait is for keys that collide on PyPy too. It gains little there: both interpreters walk a table in
// compiled code.
func (s *search) takeWithShortWait(t *trial) {
	e := s.executor
	forPyPy, lateLimit := e.slow.forPyPy, e.lateLimit
	e.slow.forPyPy = e.slow.toEnd
	s.take(t)
	e.slow.forPyPy, e.lateLimit = forPyPy, lateLimit
}

// runControl returns nil if there is none. A failure on it is an ordinary one.
func (s *search) runControl(collision aim.Collision) *trial {
	in := s.inputWithKeys(collision.Control())
	if in == nil {
		return nil
	}
	control := s.executor.try(in, timingOnly)
	if control.Verdict != judge.Passed {
		return s.take(control)
	}
	return control
}

// tellOfSlowSet leaves the verdict alone: nearly every Python program has a set, and hardly any test is aimed at one.
func (s *search) tellOfSlowSet(t *trial) {
	if s.findings.tooSlow == nil {
		t.Verdict, t.Doubt = judge.TimeOut, judge.Doubt{}
		s.findings.tooSlow = &t.Failure
	}
}
