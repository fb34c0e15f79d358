package search

import (
	"errors"
	"math"
	"slices"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

const (
	// On a small test, a program gets this much more than three times what it takes on the simplest.
	haste = 150 * time.Millisecond
	// The checked build is slow to start, so after this many small tests it runs on one in checkEvery,
	// unless their number is set. An output that a fault has spoilt gets its checked run either way.
	alwaysChecked, checkEvery = 100, 25
	// After this many tests in a row from the task's generator that have come before, it has no more.
	mostRepeats = 200
)

func hastyLimit(usual time.Duration) time.Duration { return haste + 3*usual }

// hasTime reports whether the random tests have used less than a share of the budget, in percent.
func (j *judging) hasTime(share int, start time.Time) bool {
	return j.Budget == 0 || j.spent+j.Now().Sub(start) < j.Budget/100*time.Duration(share)
}

func (j *judging) startClock() (start time.Time, stop func()) {
	if j.Budget == 0 {
		return start, func() {}
	}
	start = j.Now()
	return start, func() { j.spent += j.Now().Sub(start) }
}

func (j *judging) wantsSmallTests() bool {
	// An answer that is wrong says more than a time-out does, so one is still looked for, where tests can be made quick.
	isHunting := j.slow != nil && j.patience > 0 && j.format != nil && size(j.slow) > 1
	return j.mayGoOn() && !j.isOutOfInputs && j.report.RandomTests < j.Runs && j.report.Failure == nil && !j.hasFailedAtRandom && (!j.hasTimedOutAtRandom || isHunting)
}

// runSmallTests stops at a failure, or when a share of the budget is used.
func (j *judging) runSmallTests(share int) {
	start, stopClock := j.startClock()
	defer stopClock()
	mayGoOn := func() bool { return j.wantsSmallTests() && (j.hasTime(share, start) || j.report.RandomTests == 0) }
	if !mayGoOn() {
		return
	}
	j.timeReference()
	crew := newCrew(j.Workers, j.runOrder)
	for mayGoOn() || j.wantsSmallTests() && j.hasRunAhead(crew) {
		if j.Workers == 1 && crew.jobs != nil {
			j.postponed, crew = append(crew.stop(), j.postponed...), newCrew(1, j.runOrder)
		}
		for hasMore := true; hasMore && len(crew.waiting) < lookAhead && j.report.RandomTests+len(crew.waiting) < j.Runs; {
			hasMore = j.addOrder(crew)
		}
		if j.isOutOfInputs = len(crew.waiting) == 0; j.isOutOfInputs || j.err != nil {
			break
		}
		if j.Workers == 1 {
			j.foresee(crew, j.hasTime(share, start))
		}
		j.takeSmallTest(crew.next(), crew)
		if j.slow != nil {
			share = min(share, 25)
		}
	}
	j.postponed = append(crew.stop(), j.postponed...)
	j.report.IsExhaustive = j.isOutOfInputs && j.stream.isFinite && j.dropped == 0
}

// compareTheRest spends what is left of the budget, when every input has been tried, on giving the reference more time.
func (j *judging) compareTheRest() {
	start, stopClock := j.startClock()
	defer stopClock()
	slices.SortStableFunc(j.unanswered, j.compare)
	misses := 0
	for _, in := range j.unanswered {
		if !j.isOutOfInputs || misses == 2 || j.hasFailed() || !j.mayGoOn() || !j.hasTime(100, start) {
			return
		}
		j.report.Uncompared--
		if j.admit(j.try(in, pace{reference: 2 * j.timeLimit})).HasNoAnswer {
			misses++
		}
	}
}

// timeReference finds what the reference takes to start, as with a sieve, so that only more counts as slow.
func (j *judging) timeReference() {
	if j.patience == 0 || j.referenceHaste > 0 {
		return
	}
	j.referenceHaste = 2 * j.timeLimit // without a format, tests can't be made smaller
	if j.stream.generator == nil {
		return
	}
	simplest, err := j.format.NewGenerator(0, format.Hints{}).Random(format.Size{Length: 1, Values: 1, Largest: 1})
	if err != nil {
		return
	}
	s, err := j.solve(j.inputOf(simplest), judge.Call{Mode: judge.Timed, Time: j.patience, MayBeWarm: true})
	switch {
	case err != nil:
		j.err = err
	case s.outcome == problem.TooHard && s.Verdict != judge.TooBusy:
		j.err = &judge.Breakage{Kind: judge.ReferenceTooSlow, Input: simplest.Text, Run: s.Result}
	default:
		j.referenceHaste = hastyLimit(s.Time)
	}
}

func (j *judging) addOrder(crew *crew) bool {
	if len(j.postponed) > 0 {
		crew.add(j.postponed[0])
		j.postponed = j.postponed[1:]
		return true
	}
	if j.repeats >= mostRepeats {
		return false
	}
	next, err := j.stream.next()
	if j.stopAt(err); next != nil {
		next.skipsChecks = j.Runs == Unlimited && j.stream.made > alwaysChecked && j.stream.made%checkEvery != 0
		crew.add(next)
	}
	return next != nil
}

// runOrder is the only part of the search that workers run. It returns nil for an order that is no longer worth running.
func (j *judging) runOrder(o *order) *trial {
	j.shared.Lock()
	trier, reach := j.trier, reach{ceilings: j.stream.reach.ceilings, falls: j.stream.reach.falls}
	pace := pace{reference: j.referenceHaste, program: j.programHaste, mayBeWarm: true, isCrowded: j.Workers > 1, skipsChecks: o.skipsChecks, next: o.next}
	j.shared.Unlock()
	in := o.in
	if in == nil {
		var err error
		if in, err = j.generate(o.seed, o.length); err != nil {
			return &trial{in: &input{}, err: err}
		}
	} else if o.falls < reach.falls && !reach.admits(in.parsed.Extremes()) && !j.HasRun(in.text) {
		if pace.skipsReference = true; !j.stream.isFinite {
			return nil
		}
	}
	return trier.try(in, pace)
}

func (j *judging) takeSmallTest(t *trial, crew *crew) {
	switch {
	case t == nil:
		j.dropped++
		return
	case t.in.source == judge.Generated && !j.stream.isNew(t.Input):
		if j.stream.generator == nil {
			j.repeats++
		}
		return
	case t.Verdict == judge.TimeOut && t.pace.program > 0: // it had too little time for that to mean anything
		j.dropped++
		j.noteReach(t)
		return
	case t.Verdict.IsFailure() || t.err != nil:
		crew.alone(func() { t = j.admit(t) })
	default:
		t = j.admit(t)
	}
	if j.repeats = 0; j.err != nil || t.isRefused() {
		return
	}
	if !t.pace.skipsReference {
		j.noteReach(t)
	}
	if t.HasNoAnswer && t.Verdict == judge.Passed && j.stream.isFinite {
		j.unanswered = append(j.unanswered, t.in)
	}
	if t.Verdict == judge.Passed && !t.HasNoAnswer {
		j.stream.corpus.add(kindOf(t.Answer), t.in.parsed, j.stream.random)
	}
	j.hasTimedOutAtRandom = j.hasTimedOutAtRandom || t.Verdict == judge.TimeOut
	j.hasFailedAtRandom = t.Verdict.IsFailure() && t.Verdict != judge.TimeOut
	j.report.RandomTests++
	j.Progress(judge.Progress{Stage: judge.RandomTests, Done: j.report.RandomTests, Total: j.shownTotal()})
}

func (j *judging) shownTotal() int {
	if j.Runs == Unlimited {
		return 0
	}
	return j.Runs
}

// noteReach lowers the size of the tests when either program was slow.
func (j *judging) noteReach(t *trial) {
	if j.patience == 0 || t.in.parsed == nil {
		return
	}
	j.shared.Lock()
	defer j.shared.Unlock()
	isSlow := t.Verdict == judge.TimeOut || t.HasNoAnswer && t.solution.Verdict != judge.TooBusy
	switch {
	case isSlow && t.in.source == judge.Generated:
		j.stream.slowToMake++
	case isSlow:
		j.stream.reach.noteSlow(t.in.parsed.Extremes())
	default:
		j.stream.reach.noteFinished(t.in.parsed.Extremes())
	}
	if j.slow != nil {
		j.programHaste = min(hastyLimit(j.quickest), j.timeLimit)
	}
}

// runLargeTests runs one test at a time, since these are the ones that are timed in earnest.
func (j *judging) runLargeTests(share int) {
	const least, most = 3, 24
	if j.stream.generator == nil || j.report.IsExhaustive {
		return
	}
	start, stopClock := j.startClock()
	defer stopClock()
	total, generator := most, j.format.NewGenerator(uint64(j.Seed), j.hints)
	if j.Runs != Unlimited {
		total = j.Runs * 2 / 25
	}
	// A brute force would only waste the time of these tests, so the reference has to earn its next try.
	credit, cost, limit := 0, 4, 2*j.timeLimit
	if j.report.Uncompared > 0 {
		credit, limit = -least, j.timeLimit
	}
	for i := range total {
		if j.hasFailed() || !j.mayGoOn() || i >= least && !j.hasTime(share, start) {
			j.report.IsCutShort = true
			return
		}
		size := format.FullSize
		if j.patience > 0 { // a built-in problem has such fixed tests
			size.Corner, size.IsOneCase = map[int]format.Corner{0: format.AllHigh, 2: format.ListsLow}[i], i == 1
		}
		parsed, err := generator.Random(size)
		if _, isTooRare := errors.AsType[*format.Mistake](err); isTooRare {
			return
		}
		in := j.inputOf(parsed)
		in.source = judge.LargeRandom
		t := j.admit(j.try(in, pace{reference: limit, skipsReference: credit < 0}))
		if credit++; t.HasNoAnswer && !t.pace.skipsReference {
			credit, cost = credit-cost, 2*cost
		}
		if j.err == nil && !t.isRefused() {
			j.report.LargeTests++
			j.Progress(judge.Progress{Stage: judge.LargeTests, Done: j.report.LargeTests, Total: total})
		}
	}
}

// Unlimited is the Options.Runs that leaves it to the budget to end the tests.
const Unlimited = math.MaxInt
