package searcher

import (
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/growth"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// mostRetimings is how often a doubtful point is timed again. Other work only makes a time longer, so the best counts.
const mostRetimings = 2

// timing times one program at growing sizes, until it fails one.
type timing struct {
	series
	role  sheet.Role
	limit time.Duration
	run   func(input []byte) (judge.Result, error)
	tell  func(searching.Point)

	times       []time.Duration
	telling     []byte // the input on which to see where the time goes
	tellingTime time.Duration
}

func (t *timing) measure() error {
	for i, n := range t.sizes {
		run, err := t.timeNext(t.inputAt(n))
		if err != nil {
			return err
		}
		t.tell(searching.Point{Role: t.role, Index: i, Time: run.Time, Verdict: run.Verdict})
		if run.Verdict != "" {
			break
		}
		t.times = append(t.times, run.Time)
	}
	if t.role != sheet.Solution { // nothing is concluded from a reference's times
		return nil
	}
	return t.retimeDoubtful()
}

func (t *timing) timeNext(input []byte) (judge.Result, error) {
	if input == nil {
		return judge.Result{Verdict: judge.Skipped}, nil
	}
	run, err := t.quickest(input)
	for i := 0; i < mostRetimings && err == nil && run.Verdict == judge.TooBusy; i++ {
		run, err = t.quickest(input)
	}
	// A time-out that the times before don't lead to gets only one more try, as that takes the whole limit.
	if err == nil && run.Verdict == judge.TimeOut && t.role == sheet.Solution &&
		growth.Of(t.sizes, t.times, t.limit, t.full).Order == growth.Unclear {
		run, err = t.quickest(input)
	}
	// On a quicker run the time goes to reading, and on a slower one the profile ends too soon.
	if t.tellingTime < 200*time.Millisecond && (run.Verdict == "" || run.Verdict == judge.TimeOut) {
		t.telling, t.tellingTime = input, run.Time
	}
	return run, err
}

func (t *timing) retimeDoubtful() error {
	for range mostRetimings {
		for _, i := range growth.Doubtful(t.sizes, t.times) {
			run, err := t.quickest(t.inputAt(t.sizes[i]))
			if err != nil {
				return err
			}
			if run.Verdict == "" && run.Time < t.times[i] {
				t.times[i] = run.Time
				t.tell(searching.Point{Role: t.role, Index: i, Time: run.Time})
			}
		}
	}
	return nil
}

// quickest repeats a short run, which a moment's other work could double.
func (t *timing) quickest(input []byte) (best judge.Result, err error) {
	const repeats, short = 3, 100 * time.Millisecond
	for i := range repeats {
		run, err := t.run(input)
		if i == 0 || run.Verdict == "" && run.Time < best.Time {
			best = run
		}
		if err != nil || run.Verdict != "" || run.Time > short {
			return best, err
		}
	}
	return best, nil
}
