package model

// Budget counts small steps, so that no format can make a job go on for long.
type Budget struct {
	Work, Limit int
}

// MaxWork is a few seconds' worth.
const MaxWork = 300_000_000

func (e *Budget) IsSpent() bool { return e.Work > e.Limit }
