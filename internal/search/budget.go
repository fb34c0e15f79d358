package search

import "time"

const (
	// A busy machine gets up to so many times a budget by the clock.
	mostStretch = 3
	// How far past the budget the search may go, by the clock, for the least number of tests.
	overtime = 100 * time.Second
)

// budget is an amount of time that counts only while work gets done. It runs between start and stop.
type budget struct {
	total time.Duration // no limit if 0
	now   func() time.Time
	work  func() time.Duration // nil if the clock has to do

	before      usage // the earlier phases'
	started     time.Time
	startedWork time.Duration
}

// usage is what was spent: by the clock, and on a processor.
type usage struct{ clock, work time.Duration }

// counted is the clock's time on a quiet machine, however many cores that has.
func (u usage) counted() time.Duration { return min(u.clock, max(u.work, u.clock/mostStretch)) }

func (u usage) isStarved() bool { return u.work < u.clock*2/3 }

func newBudget(total time.Duration, options *Options) budget {
	return budget{total: total, now: options.Now, work: options.Work}
}

func (b *budget) start() (stop func()) {
	b.started = b.now()
	if b.work != nil {
		b.startedWork = b.work()
	}
	return func() { b.before = b.used() }
}

func (b *budget) used() usage {
	clock := b.now().Sub(b.started)
	work := clock
	if b.work != nil {
		work = b.work() - b.startedWork
	}
	return usage{b.before.clock + clock, b.before.work + work}
}

func (b *budget) hasUsedLess(percent int) bool {
	return b.total == 0 || b.used().counted() < b.total/100*time.Duration(percent)
}

func (b *budget) hasOvertimeLeft() bool { return b.used().clock < b.total+overtime }
