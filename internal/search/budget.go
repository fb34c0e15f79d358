package search

import "time"

// budget is the time for the random tests. It runs only during their phases.
type budget struct {
	total time.Duration // no limit if 0
	now   func() time.Time

	spent   time.Duration
	started time.Time
}

func (b *budget) start() (stop func()) {
	if b.total == 0 {
		return func() {}
	}
	b.started = b.now()
	return func() { b.spent += b.now().Sub(b.started) }
}

// hasUsedLess may be asked between start and stop.
func (b *budget) hasUsedLess(percent int) bool {
	return b.total == 0 || b.spent+b.now().Sub(b.started) < b.total/100*time.Duration(percent)
}
