package format

// effort counts small steps, so that no format can make a job go on for long.
type effort struct {
	work, allowed int
}

// mostWork is a few seconds' worth.
const mostWork = 300_000_000

func (e *effort) isSpent() bool { return e.work > e.allowed }
