package problem

import "time"

// InteractorTimeLimit is how long the interactor may work in one dialogue.
func (p *Problem) InteractorTimeLimit() time.Duration {
	const times, least = 3, 5 * time.Second
	return max(times*p.Time, least)
}
