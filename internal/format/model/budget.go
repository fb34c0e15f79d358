package model

// Budget counts small steps, so that no format can make a job go on for long.
type Budget struct {
	Work, Limit int
}

// The limits of a Budget.
const (
	MaxWork   = 300_000_000  // a few seconds' worth
	ShortWork = MaxWork / 30 // for what the user shouldn't notice

	WorkPerValue = 300 // a job's limit rises with its input, so that it holds back no large one
)

// IsSpent reports whether the job must stop.
func (e *Budget) IsSpent() bool { return e.Work > e.Limit }
