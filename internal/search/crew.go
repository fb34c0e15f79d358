package search

import (
	"sync"
	"sync/atomic"
)

// Orders are made this far ahead of the results, however many workers there are. So what is learned
// from a result changes the same tests on every machine.
const lookAhead = 32

// crew runs orders on several goroutines, and gives the trials back in order.
type crew struct {
	run     func(*order) *trial
	waiting []*job
	jobs    chan *job // nil if each order is run when its trial is asked for

	workers   sync.WaitGroup
	turn      sync.RWMutex
	isStopped atomic.Bool
}

type job struct {
	order *order
	done  chan *trial
}

func newCrew(workers int, run func(*order) *trial) *crew {
	c := &crew{run: run}
	if workers <= 1 {
		return c
	}
	c.jobs = make(chan *job, lookAhead)
	for range min(workers, lookAhead) {
		c.workers.Go(func() {
			for j := range c.jobs {
				c.turn.RLock()
				if !c.isStopped.Load() {
					j.done <- c.run(j.order)
				}
				c.turn.RUnlock()
			}
		})
	}
	return c
}

func (c *crew) add(o *order) {
	j := &job{order: o, done: make(chan *trial, 1)}
	if c.waiting = append(c.waiting, j); c.jobs != nil {
		c.jobs <- j
	}
}

func (c *crew) next() *trial {
	j := c.waiting[0]
	if c.waiting = c.waiting[1:]; c.jobs == nil {
		return c.run(j.order)
	}
	return <-j.done
}

// alone does something while no order runs.
func (c *crew) alone(do func()) {
	c.turn.Lock()
	defer c.turn.Unlock()
	do()
}

// stop returns the orders whose trials weren't taken.
func (c *crew) stop() (left []*order) {
	if c.isStopped.Store(true); c.jobs != nil {
		close(c.jobs)
		c.workers.Wait()
	}
	for _, j := range c.waiting {
		left = append(left, j.order)
	}
	return left
}
