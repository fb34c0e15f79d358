package search

import (
	"bytes"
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
	steadyRepeats        = 3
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
	agreed               judge.SelfChecks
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

// checks returns the comparisons that count.
func (s *itself) checks() (agreed judge.SelfChecks) {
	if s == nil || s.isRandom.Load() {
		return agreed
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	agreed = s.agreed
	if s.cases.areTied.Load() {
		agreed.CasesAlone = 0
	}
	if s.wide.isUseless.Load() {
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

// dispute is a second output that differs from a trial's, and what to make of that.
type dispute struct {
	judge.Disagreement
	difference *judge.Difference
	line       int
	isSure     bool // or else both outputs may be right
}

// differ returns nil unless no judge of the problem takes two outputs for the same answer, as far as can be told.
func (s *itself) differ(t *trial, kind judge.DisagreementKind, output, other []byte) *dispute {
	if bytes.Equal(output, other) {
		return nil
	}
	d := &dispute{Disagreement: judge.Disagreement{Kind: kind, Output: other}}
	rule := func(output, answer []byte) (oracle.Ruling, error) {
		expected := oracle.Expectation{Outcome: oracle.Known, Answer: answer}
		return s.stored.Check(t.in, expected, output, oracle.Effort{})
	}
	ruling, err := rule(output, other)
	if err != nil && s.problem.Checker.Run != nil { // which gives up on an answer that is worse than the output
		ruling, err = rule(other, output)
	}
	if err != nil || !ruling.Verdict.IsOfOutput() {
		return nil
	}
	d.difference = ruling.Difference
	if d.difference == nil {
		return d
	}
	d.Span = d.difference.Answer
	if hint := d.difference.Hint; hint == judge.MayNeedAnyOrder || hint == judge.MayNeedTolerance {
		return nil
	}
	d.difference.Hint = ""
	return d
}

// rerun runs a build on an input. The output is nil unless that ends well, and never nil if it does.
func (e *executor) rerun(t *trial, program judge.Runner, mode judge.Mode, input []byte, isWarm bool) judge.Result {
	other, again := *e, trial{plan: t.plan, err: t.err}
	other.program, again.Input = program, input
	again.plan.mayBeWarm, again.plan.programLimit = isWarm && t.plan.mayBeWarm, 2*shortLimit(t.timed.Time)
	if !again.plan.mayBeWarm || mode == judge.Checked {
		again.plan.programLimit = max(again.plan.programLimit, e.timeLimit)
	}
	result := other.run(&again, mode)
	t.err = again.err
	if result.Verdict != "" {
		result.Output = nil
	} else if result.Output == nil {
		result.Output = []byte{}
	}
	return result
}

// repeatable is a way to get an output, and what it gave at first.
type repeatable struct {
	output []byte
	again  func() []byte // in a fresh process
}

// areSteady repeats runs by turns, so that a seed from the clock shows too. It takes those on trust that shrinking
// makes with its shortcuts, since it confirms what it ends on.
func (e *executor) areSteady(t *trial, runs ...repeatable) bool {
	if t.plan.only != "" && t.plan.mayBeWarm {
		return true
	}
	repeats := steadyRepeats
	if t.in.Size > largeInput || t.plan.only != "" {
		repeats = 1
	}
	for range repeats {
		for _, run := range runs {
			output := run.again()
			if output != nil && !bytes.Equal(output, run.output) {
				e.itself.isRandom.Store(true)
			}
			if output == nil || e.itself.isRandom.Load() {
				return false
			}
		}
	}
	return true
}

// repeating is the repeatable for one build on the trial's own input.
func (e *executor) repeating(t *trial, program judge.Runner, mode judge.Mode, output []byte) repeatable {
	return repeatable{output, func() []byte { return e.rerun(t, program, mode, t.Input, false).Output }}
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

// applyDispute gives a trial that has otherwise passed the verdict of its dispute. An answer has the last word.
func (e *executor) applyDispute(t *trial) {
	d := t.dispute
	if d == nil || t.Verdict != judge.Passed || t.Doubt.Kind != "" {
		return
	}
	if !t.HasNoAnswer && (d.Kind != judge.OtherMemory || !e.isRefuted(t, d.Output)) {
		e.itself.cases.areTied.CompareAndSwap(false, d.Kind == judge.CasesAlone)
		e.itself.wide.isUseless.CompareAndSwap(false, d.Kind == judge.WiderIntegers)
		return
	}
	t.Disagreement, t.Difference, t.Line = &d.Disagreement, d.difference, d.line
	verdict := judge.WrongAnswer
	if d.Kind == judge.OtherMemory {
		verdict, t.Fault, t.IsOutputRight = judge.Faulty, &judge.Fault{Kind: judge.NoValue, Name: d.Name}, !t.HasNoAnswer
	}
	if d.isSure {
		t.Verdict = verdict
	} else {
		t.Doubt = judge.Doubt{Kind: judge.BothMayBeRight, Verdict: verdict}
	}
}

// ruleOn returns the oracle's verdict on another output for a trial that has an answer.
func (e *executor) ruleOn(t *trial, output []byte) oracle.Ruling {
	ruling, err := e.oracle.Check(t.in, t.expected, output, oracle.Effort{Source: e.source})
	if err != nil {
		return oracle.Ruling{Verdict: judge.Skipped}
	}
	return ruling
}

func (e *executor) isRefuted(t *trial, output []byte) bool {
	return e.ruleOn(t, output).Verdict.IsOfOutput()
}

func (e *executor) isAccepted(t *trial, output []byte) bool {
	ruling := e.ruleOn(t, output)
	return ruling.Verdict == judge.Passed && ruling.Doubt.Kind == ""
}

// tryDisputed is tryLike for a model that disagrees with itself.
func (e *executor) tryDisputed(model *trial, in *problem.Input, how plan) *trial {
	how.only = model.Disagreement.Kind
	if how.only == judge.OtherBuild {
		how.only = judge.OtherMemory
	}
	t := e.newTrial(in, how)
	e.runTimed(t)
	if how.only == judge.OtherMemory && e.hasChecks {
		e.runChecked(t)
	}
	if !model.HasNoAnswer {
		e.askOracle(t)
	}
	e.decide(t)
	e.compareWithItself(t)
	if t.Disagreement != nil && model.HasNoAnswer && in.Size <= largeInput {
		e.askOracle(t)
		e.decide(t)
	}
	return t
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

// explainWrongAnswer adds to a finding that its cases are right alone, or that it is right with wider integers.
func (e *executor) explainWrongAnswer(t *trial) {
	if e.itself == nil || !t.restsOnAnswer() || t.IsFlaky || t.Fault != nil {
		return
	}
	explained := *t
	explained.plan.ctx = nil
	for _, explain := range []func(*trial) *dispute{e.explainByCases, e.explainByWidth} {
		d := explain(&explained)
		if d != nil {
			d.IsRight = true
			t.Disagreement, t.Line = &d.Disagreement, d.line
			return
		}
	}
}

// restsOnAnswer reports whether a failure is only as good as the oracle's answer.
func (t *trial) restsOnAnswer() bool { return t.Verdict.IsOfOutput() && !t.HasNoAnswer }
