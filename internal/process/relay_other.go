//go:build !linux

package process

import (
	"os"
	"sync"
	"time"

	"upsolve/internal/judge"
)

// lastWords is how long a side may go on after the other's end before it is taken to wait for more.
const lastWords = 200 * time.Millisecond

func newRelayPipe() (reader, writer *os.File, err error) { return os.Pipe() }

// run returns when both sides have ended. It can't see who waits, so it goes by the clock, and afterwards by
// the processor time that each has used.
func (r *relay) run() {
	var mutex sync.Mutex
	var passing sync.WaitGroup
	isSilent := false
	silence := time.AfterFunc(r.solution.job.sleepLimit()+time.Second, func() {
		mutex.Lock()
		defer mutex.Unlock()
		isSilent = !isClosed(r.solution.left) && !isClosed(r.interactor.left)
		if isSilent {
			r.solution.stop()
		}
	})
	defer silence.Stop()
	for from, to := range map[*Wire]*Wire{r.solution: r.interactor, r.interactor: r.solution} {
		passing.Go(func() {
			pass(from, to, func(text []byte) {
				mutex.Lock()
				defer mutex.Unlock()
				silence.Reset(r.solution.job.sleepLimit() + time.Second)
				r.record(from, text)
				if from == r.solution && !isClosed(to.left) {
					r.taken = len(from.sent)
				}
			})
		})
	}
	passing.Wait()
	mutex.Lock()
	defer mutex.Unlock()
	if isSilent {
		r.explainSilence()
	}
	close(r.solution.drained)
	close(r.interactor.drained)
}

// pass gives one side's output to the other, and then the end of it.
func pass(from, to *Wire, record func([]byte)) {
	cutOff := make(chan struct{})
	backlog := make(chan []byte, 1) // its one slice grows, so that a slow reader holds nobody up
	go func() {
		for text := range backlog {
			_, _ = to.feed.Write(text) // until the wire is closed
		}
		select {
		case <-to.left:
		case <-time.After(lastWords):
			close(cutOff)
			to.feed.Close()
		}
	}()
	buffer := make([]byte, 16<<10)
	for {
		size, err := from.drain.Read(buffer)
		if err != nil {
			break
		}
		record(buffer[:size])
		var waiting []byte
		select {
		case waiting = <-backlog:
		default:
		}
		backlog <- append(waiting, buffer[:size]...)
	}
	close(backlog)
	<-to.left
	to.metEnd = isClosed(cutOff)
}

// explainSilence blames the side that was working, if one was.
func (r *relay) explainSilence() {
	working := r.solution.job.sleepLimit() / 10
	switch {
	case r.solution.end.Time > working:
		r.solution.stoppedFor, r.interactor.isStopped = judge.TooBusy, true
		if r.solution.end.Time > r.solution.job.sleepLimit()/2 {
			r.solution.stoppedFor = judge.TimeOut
		}
	case r.interactor.end.StoppedFor != "" || r.interactor.end.Time > r.solution.job.sleepLimit():
		r.solution.isStopped, r.interactor.stoppedFor, r.interactor.metEnd = true, judge.TimeOut, false
	default:
		r.isDeadlock, r.solution.isStopped, r.interactor.isStopped = true, true, true
	}
}
