package solver

import "time"

// Timing is the mean time of one piece of work, and how many runs stand behind it.
type Timing struct {
	Each    time.Duration
	Repeats int
}

// Browsers' clocks tick as slowly as once a millisecond, which is 2% of this.
const measureAtLeast = 50 * time.Millisecond

// Measure repeats work for at least 50 ms.
func Measure(work func()) Timing {
	start := time.Now()
	return measure(work, func() time.Duration { return time.Since(start) })
}

// measure reads the clock between batches only: in a browser a reading costs more than a small solve.
func measure(work func(), elapsed func() time.Duration) Timing {
	for batch, repeats := 1, 0; ; {
		for range batch {
			work()
		}
		repeats += batch
		total := elapsed()
		if total >= measureAtLeast {
			return Timing{Each: max(total/time.Duration(repeats), 1), Repeats: repeats}
		}
		if total < measureAtLeast/8 {
			batch *= 2
		}
	}
}
