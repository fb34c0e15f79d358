package oracle

import (
	"crypto/sha256"
	"slices"
	"sync"
	"time"

	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// Beyond this size, a checker that runs out of time is taken for slow, whatever it has got through before.
const largeForChecker = 2000

// reach is what is known of the inputs that a checker alone gets through. It may be as slow as a brute force. But if
// it hangs on a small input like those that it has judged, the output has sent it into a loop, and that mustn't
// go unnoticed.
type reach struct {
	mutex    sync.Mutex
	hasEnded bool
	quickest time.Duration
	largest  read.Extremes // name by name
	misses   map[[sha256.Size]byte]checkerMiss
}

type checkerMiss struct {
	asked time.Duration
	run   judge.Result
}

func extremesOf(in *problem.Input) read.Extremes {
	if in.Parsed == nil {
		return nil
	}
	return in.Parsed.Extremes()
}

func (r *reach) mayBeBeyond(in *problem.Input) bool {
	size := extremesOf(in)
	return r.hasEnded && (in.Size > largeForChecker || size != nil && (r.largest == nil || !r.largest.Covers(size)))
}

// limitFor gives the time that the search has asked for only where a miss can be forgiven.
func (r *reach) limitFor(in *problem.Input, asked, most time.Duration) time.Duration {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if asked == 0 || !r.mayBeBeyond(in) {
		return most
	}
	return min(asked+3*r.quickest, most)
}

func (r *reach) note(in *problem.Input, asked time.Duration, run judge.Result) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !isOverLimit(run) {
		r.noteEnd(in, run.Time)
		return
	}
	if r.misses == nil {
		r.misses = map[[sha256.Size]byte]checkerMiss{}
	}
	if r.mayBeBeyond(in) || run.Verdict == judge.TooBusy {
		r.misses[sha256.Sum256(in.Text)] = checkerMiss{asked, judge.Result{Verdict: run.Verdict, Time: run.Time}}
	}
}

func (r *reach) noteEnd(in *problem.Input, took time.Duration) {
	if !r.hasEnded || took < r.quickest {
		r.hasEnded, r.quickest = true, took
	}
	size := extremesOf(in)
	if r.largest == nil {
		r.largest = slices.Clone(size)
	}
	for i, value := range size {
		r.largest[i] = max(r.largest[i], value)
	}
}

// miss returns the run that didn't get through an input, if it had at least that time.
func (r *reach) miss(in *problem.Input, asked time.Duration) (run judge.Result, isMissed bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.misses) == 0 {
		return run, false
	}
	missed, isMissed := r.misses[sha256.Sum256(in.Text)]
	return missed.run, isMissed && asked <= missed.asked
}
