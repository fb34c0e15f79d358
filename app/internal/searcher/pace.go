package searcher

import (
	"sync"
	"time"

	"upsolve/internal/judge"
)

// pace makes up for a busy machine. A browser can't measure processor time, so now and then it is asked what share
// of a processor a worker gets.
type pace struct {
	share func() float64

	mutex      sync.Mutex
	lost       float64 // 1 less the last share
	measuredAt time.Time
	work       time.Duration // up to then
}

// measure returns the share.
func (p *pace) measure() float64 {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	share := p.share()
	if !p.measuredAt.IsZero() {
		p.work += time.Duration(share * float64(time.Since(p.measuredAt)))
	}
	p.lost, p.measuredAt = 1-share, time.Now()
	return share
}

// workDone is the time so far, less what others had of it.
func (p *pace) workDone() time.Duration {
	p.mutex.Lock()
	since := time.Since(p.measuredAt)
	work := p.work + time.Duration((1-p.lost)*float64(since))
	p.mutex.Unlock()
	if since < time.Second {
		return work
	}
	p.measure()
	return p.workDone()
}

// stretch returns how long a run needs by the clock, to do a limit's worth of work.
func (p *pace) stretch(limit time.Duration) time.Duration {
	const leastShare = 0.25
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return time.Duration(float64(limit) / max(1-p.lost, leastShare))
}

// excuse takes back the time-out of a run that has had less than half of its limit.
func (p *pace) excuse(result *judge.Result, limit time.Duration) {
	if result.Verdict != judge.TimeOut {
		return
	}
	work := time.Duration(p.measure() * float64(max(result.Time, limit)))
	if work < limit/2 {
		result.Verdict, result.Time = judge.TooBusy, work
	}
}
