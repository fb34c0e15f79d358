package search

import (
	"bytes"
	"slices"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// A finding must be true on any judge that the user may have meant. So the search goes on past a
// failure that is in doubt, and reports that only if it finds no other.

// isKnownValid reports whether the user has given the input, or the program that made it.
func isKnownValid(in *problem.Input) bool {
	return in.Source == judge.Fixed || in.Source == judge.Generated
}

func (o *Options) isRejected(in *problem.Input) bool {
	return slices.ContainsFunc(o.Rejected, func(text []byte) bool { return bytes.Equal(text, in.Text) })
}

// isNeedlessDoubt is for a user who has turned a question down. The smallest inputs are all alike, so they
// are next asked about the first that comes, such as a sample.
func (s *search) isNeedlessDoubt(t *trial) bool {
	isRepeated := len(s.Rejected) > 0 && s.findings.doubtful != nil && s.findings.doubtful.Doubt == t.Doubt
	return t.isInDoubt() && (isRepeated || s.isRejected(t.in))
}

// doubtOfInput returns why the problem may not allow a trial's input, or "".
func (s *search) doubtOfInput(t *trial) judge.DoubtKind {
	switch {
	case s.formatDoubt != "" && !isKnownValid(t.in):
		return s.formatDoubt
	case t.HasNoAnswer && s.tally.hasRefusals && t.in.Source != judge.Fixed:
		return judge.MayBeRefused
	default:
		return ""
	}
}

func (s *search) hasDoubtfulInput(t *trial) bool { return s.doubtOfInput(t) != "" }

// leaveUnconfirmed lets the search go on past a failure whose input is in doubt.
func (s *search) leaveUnconfirmed(t *trial, kind judge.DoubtKind) {
	doubtful := *t
	doubtful.Verdict, doubtful.Doubt = judge.Unconfirmed, judge.Doubt{Kind: kind, Verdict: t.Verdict}
	s.findings.doubtful, s.small.hasFailed = &doubtful, false
}

// needsTheUser reports whether any further failure would be in doubt too, so that there is no use in looking.
func (s *search) needsTheUser() bool {
	return s.formatDoubt != "" && s.findings.hasDoubtOfInput() && !s.problem.HasGenerator()
}

// shrinkDoubt makes the question to the user a short one.
func (s *search) shrinkDoubt() {
	defer s.dropWithdrawnDoubt()
	t := s.findings.doubtful
	// One whose input is in doubt was shrunk as a failure, and a slow run has no small input.
	if t == nil || s.findings.failure != nil || t.Doubt.Kind.IsOfInput() || t.Doubt.Verdict == judge.TimeOut {
		return
	}
	if t.Doubt.Kind == judge.MayBeMeant { // it comes of an input too large to have an answer
		return
	}
	if len(s.Rejected) > 0 && (t.in.Size <= smallInput || t.in.Source == judge.Fixed) {
		return // or it would be the rejected one's neighbour
	}
	smallest := s.shrinkWith(func(sh *shrinker) *trial { return sh.shrinkSimplest([]*trial{t}) })
	if smallest.Verdict.IsInDoubt() {
		s.findings.doubtful = smallest
		return
	}
	s.take(smallest) // the checked build has found a fault on it
	s.shrinkFailure()
}

func (s *search) dropWithdrawnDoubt() {
	if t := s.findings.doubtful; t != nil && t.dispute != nil && s.executor.itself.isWithdrawn(t) {
		s.findings.doubtful = nil
	}
}

// withdrawDisputes drops the failures that rest on the program's own word, and makes a finding of the rest.
func (s *search) withdrawDisputes(failures []*trial) {
	rest := slices.DeleteFunc(failures, func(t *trial) bool { return t == nil || t.Disagreement != nil })
	s.findings.unshrunk, s.small.hasFailed = rest, len(rest) > 0
	s.findings.hasSureFailure = s.findings.hasSureFailure && s.findings.hasFailed()
	s.shrinkFailure()
}
