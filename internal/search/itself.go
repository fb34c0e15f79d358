package search

import (
	"slices"
	"sync"
	"sync/atomic"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/internal/source"
)

// A program is its own oracle where two of its runs must agree: docs/no-reference.md. cases.go, wider.go and
// memory.go each have one way to get the second run.

const (
	// Without answers, the first small tests find only crashes. So the comparisons begin after this many.
	testsBeforeComparing = 150
	mostKept             = 200 // tests of the first phases, with an answer and without
)

// itself is what a search knows of the program as an oracle. The executor's copies share it.
type itself struct {
	problem   *problem.Problem
	stored    oracle.Stored
	mayChoose func() bool // among right answers, by its source
	cases     caseRules
	wide      wideTwins
	memory    memoryTwins

	isRandom atomic.Bool // it has given two outputs for one input, and so no difference proves anything

	mutex                sync.Mutex
	answered, unanswered []*trial // small ones that passed
	agreed, differed     judge.SelfChecks
}

// newItself returns nil for a program whose output isn't its own work alone.
func newItself(p *problem.Problem, options *Options) *itself {
	if p.IsInteractive() {
		return nil
	}
	code := string(options.Source)
	self := &itself{problem: p, stored: oracle.NewStored(p), cases: caseRules{list: caseListOf(p)}}
	self.mayChoose = sync.OnceValue(func() bool { return source.MayChoose(code) })
	self.wide.prepare(code, options.Rebuild)
	self.memory.prepare(code, options.Rebuild)
	return self
}

// lazyTwin builds a twin when it is first needed. There is none if the code is "", or doesn't compile.
func lazyTwin(rebuild judge.Rebuilder, kind judge.TwinKind, code func() string) func() (judge.Runner, error) {
	return sync.OnceValues(func() (judge.Runner, error) {
		if rebuild == nil {
			return nil, nil
		}
		twin := judge.Twin{Kind: kind, Code: code()}
		if twin.Code == "" {
			return nil, nil
		}
		return rebuild(twin)
	})
}

// keep notes a test that has passed before the comparisons began.
func (s *itself) keep(t *trial) {
	if s == nil || t.Verdict != judge.Passed || t.timed == nil || t.in.Size > largeInput {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	kept := &s.answered
	if t.HasNoAnswer {
		kept = &s.unanswered
	}
	if len(*kept) < mostKept {
		*kept = append(*kept, t)
	}
}

func (s *itself) kept() (answered, unanswered []*trial) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.answered), slices.Clone(s.unanswered)
}

func (s *itself) count(tests *int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	*tests++
}

// checks leaves out a comparison that has ever shown a difference, even one that was excused.
func (s *itself) checks() (agreed judge.SelfChecks) {
	if s == nil || s.isRandom.Load() {
		return agreed
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	agreed = s.agreed
	if s.differed.OtherBuild > 0 {
		agreed.OtherBuild = 0
	}
	if s.differed.CasesAlone > 0 {
		agreed.CasesAlone = 0
	}
	if s.differed.WiderIntegers > 0 || s.wide.isUseless.Load() {
		agreed.WiderIntegers = 0
	}
	return agreed
}

// isWithdrawn reports whether a failure rests on a comparison that has since proved to mean nothing.
func (s *itself) isWithdrawn(t *trial) bool {
	d := t.Disagreement
	return d != nil && (t.IsFlaky || s.isRandom.Load() || d.Kind == judge.CasesAlone && s.cases.areTied.Load() ||
		d.Kind == judge.WiderIntegers && s.wide.isUseless.Load())
}

// compareWithItself follows a decided trial. At first it makes only the comparison that costs no run.
func (e *executor) compareWithItself(t *trial) {
	if e.itself == nil || e.itself.isRandom.Load() || t.Verdict != judge.Passed || t.timed == nil {
		return
	}
	comparisons := []struct {
		kind     judge.DisagreementKind
		isWanted bool
		compare  func(*trial) *dispute
	}{
		{judge.OtherMemory, t.checked != nil && !t.plan.isKept, e.compareChecked},
		{judge.OtherMemory, e.isComparing && (t.checked != nil || t.HasNoAnswer), e.compareFilled},
		{judge.CasesAlone, e.isComparing && t.HasNoAnswer, e.compareCases},
		{judge.WiderIntegers, e.isComparing && t.HasNoAnswer, e.compareWider},
	}
	for _, c := range comparisons {
		isSettled := t.err != nil || t.dispute != nil && t.dispute.isSure
		if !c.isWanted || isSettled || t.plan.only != "" && t.plan.only != c.kind {
			continue
		}
		d := c.compare(t)
		if d != nil && (t.dispute == nil || d.isSure) {
			t.dispute = d
		}
	}
	if t.dispute != nil || t.err != nil {
		e.decide(t)
	}
}

// compareKeptTests begins the comparisons that cost runs or builds. Later tests get them as they run.
func (s *search) compareKeptTests() {
	e := s.executor
	e.isComparing = true
	if e.itself == nil {
		return
	}
	defer s.budget.start()()
	answered, unanswered := e.itself.kept()
	for i, kept := range slices.Concat(unanswered, answered) {
		hasTime := i < leastCompared || s.budget.hasUsedLess(firstSmallTestsShare)
		if !s.findings.mayStillFind() || !s.mayGoOn() || !hasTime {
			return
		}
		t := *kept
		t.plan.isParallel, t.plan.isKept = false, true
		e.compareWithItself(&t)
		if t.Disagreement != nil || t.err != nil {
			s.take(&t)
		}
	}
}

// isTimeToCompare ends the first small tests of a problem without answers.
func (s *search) isTimeToCompare() bool {
	return !s.problem.HasAnswers() && !s.executor.isComparing && s.report.RandomTests >= testsBeforeComparing
}
