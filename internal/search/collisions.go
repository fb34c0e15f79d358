package search

import (
	"bytes"
	"time"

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
	e, how := s.executor, timingOnly
	// A browser gets more time than a judge, though it walks a list as quickly. So the judge's own limit holds where
	// the number of steps alone is too much for that.
	if collision.LeastTime > e.timeLimit && e.slow.allowed > e.timeLimit && e.lateLimit == 0 {
		how.programLimit = e.timeLimit
	}
	t := e.try(in, how)
	s.stopAt(t.err)
	if t.Verdict != judge.TimeOut && t.Doubt.Verdict != judge.TimeOut {
		if t.Verdict.IsFailure() || t.Verdict == judge.TooBusy {
			s.take(t)
		}
		return
	}
	switch control := s.runControl(collision); {
	case control == nil || !control.hasEndedWell():
	case how.programLimit > 0 && control.Time > how.programLimit/4: // the browser's slowness may be what counts
		collision.LeastTime = 0
		s.tryCollision(collision, in)
	case control.Verdict != judge.Passed || control.Time < e.slow.allowed*3/4:
		s.blameTable(collision.Table, t, control.Verdict == judge.Passed)
	case collision.Table != judge.Set: // so near the limit, chance may be all that parts the two
		s.take(t)
	}
}

// blameTable takes a time-out that comes of its keys. Without them the program is quick, or else late.
func (s *search) blameTable(table judge.Table, t *trial, isQuickOtherwise bool) {
	t.in.Source, t.in.Test = judge.Colliding, string(table)
	t.Source, t.Test = t.in.Source, t.in.Test
	switch e := s.executor; {
	case table == judge.Set:
		// It leaves the verdict alone: nearly every Python program has a set, and hardly any test is aimed at one.
		if isQuickOtherwise && s.findings.tooSlow == nil {
			t.Verdict, t.Doubt = judge.TimeOut, judge.Doubt{}
			s.findings.tooSlow = &t.Failure
		}
	case isQuickOtherwise && e.slow.forPyPy > 0:
		// The keys collide on PyPy too, which gains little there: both walk a table in compiled code.
		s.takeWith(t, e.slow.toEnd, e.lateLimit)
	default:
		s.takeWith(t, e.slow.forPyPy, t.plan.programLimit)
	}
}

// takeWith confirms a time-out with limits that hold for it alone: the wait for PyPy's sake, and that of each run.
func (s *search) takeWith(t *trial, forPyPy, limit time.Duration) {
	e := s.executor
	oldForPyPy, oldLimit := e.slow.forPyPy, e.lateLimit
	e.slow.forPyPy, e.lateLimit = forPyPy, limit
	s.take(t)
	e.slow.forPyPy, e.lateLimit = oldForPyPy, oldLimit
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
