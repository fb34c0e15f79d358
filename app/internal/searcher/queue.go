package searcher

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/runfiles"
	"upsolve/internal/sheet"
)

// Sandboxes runs the programs of one job. In a browser it is web/judge/runs.js.
type Sandboxes interface {
	Run(call Call) (judge.Result, error)
	// RunBatch takes calls of one program in one mode, and runs the first few, for as long as that is quick.
	// A run that isn't quick has no result: slow is how many of the calls after the results need a Run.
	RunBatch(calls []Call) (results []judge.Result, slow int, err error)
	// Pause returns when the other goroutines are all waiting.
	Pause()
	// Share measures how much of a processor a worker gets just now, from 0 to 1.
	Share() float64
	// Close gives the sandboxes back to the page.
	Close()
}

// Call is a run to make. Its mode and its time are set.
type Call struct {
	judge.Call
	Role             sheet.Role
	Program          int // the page's handle
	TimeOutIsVerdict bool
	Plan             *runfiles.Plan // nil unless the program is given files in place of streams
	InteractorHandle int            // for a dialogue
}

const (
	// After a run that took longer than this, the program's next one goes alone: in a batch it might be cut short.
	quickRun = 10 * time.Millisecond
	// A build's first batch takes time to prepare, and most findings come in the first tests.
	runsBeforeBatches = 100
	// Shrinking asks for one run at a time, which a batch makes only a little faster.
	runsBeforeBatchesOfOne = 400
	// After so many batches in a row without a result, the program is one that batches can't run.
	mostEmptyBatches = 5
)

var errStopped = errors.New("the job is over")

// queue gives the sandboxes one thing to do at a time. A message to a sandbox takes longer than a small
// test does, so the waiting calls of a program go in one batch.
type queue struct {
	sandboxes Sandboxes
	histories map[build]*history

	runsBeforeBatches int

	mutex   sync.Mutex
	waiting []*request
	err     error // nothing runs after one
	changed chan struct{}
}

type build struct {
	role    sheet.Role
	program int
	mode    judge.Mode
}

// history is how a build's runs have gone.
type history struct {
	singleRuns     int
	lastSingleTime time.Duration
	hasHadBatch    bool
	emptyBatches   int // in a row
}

func (q *queue) suitsBatches(h *history) bool {
	return h.singleRuns >= q.runsBeforeBatches && h.lastSingleTime <= quickRun && h.emptyBatches < mostEmptyBatches
}

func (q *queue) historyOf(r *request) *history {
	if q.histories[r.build()] == nil {
		q.histories[r.build()] = &history{}
	}
	return q.histories[r.build()]
}

type request struct {
	Call
	test         int // its number
	mustRunAlone bool

	result judge.Result
	done   chan error
}

func (r *request) build() build { return build{r.Role, r.Program, r.Mode} }

func newQueue(sandboxes Sandboxes) *queue {
	q := &queue{
		sandboxes: sandboxes, histories: map[build]*history{}, changed: make(chan struct{}, 1),
		runsBeforeBatches: runsBeforeBatches,
	}
	go q.serve()
	return q
}

func (q *queue) run(call Call) (judge.Result, error) {
	r := &request{Call: call, test: call.TestNumber(), mustRunAlone: !call.MayBeWarm, done: make(chan error, 1)}
	q.mutex.Lock()
	if q.err != nil {
		defer q.mutex.Unlock()
		return judge.Result{}, q.err
	}
	q.waiting = append(q.waiting, r)
	q.mutex.Unlock()
	q.wake()
	err := <-r.done
	return r.result, err
}

// stop fails all calls, the one under way too.
func (q *queue) stop() { q.finish(nil, nil, errStopped) }

func (q *queue) serve() {
	for {
		// The last results may bring an older test's next call, or a failure that calls the later tests off.
		q.sandboxes.Pause()
		next, err := q.choose()
		switch {
		case err != nil:
			return
		case len(next) == 0:
			<-q.changed
		case next[0].mustRunAlone:
			q.runAlone(next[0])
		default:
			q.runBatch(next)
		}
	}
}

// choose returns the oldest test's request, and those that can go in a batch with it.
func (q *queue) choose() (next []*request, err error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.waiting = slices.DeleteFunc(q.waiting, func(r *request) bool {
		isCalledOff := r.Context != nil && r.Context.Err() != nil
		if isCalledOff {
			r.done <- r.Context.Err()
		}
		return isCalledOff
	})
	if len(q.waiting) == 0 {
		return nil, q.err
	}
	slices.SortStableFunc(q.waiting, func(a, b *request) int { return cmp.Compare(a.test, b.test) })
	first := q.waiting[0]
	if first.mustRunAlone || !q.suitsBatches(q.historyOf(first)) {
		first.mustRunAlone = true
		return []*request{first}, nil
	}
	for _, r := range q.waiting {
		if r.build() == first.build() && !r.mustRunAlone {
			next = append(next, r)
		}
	}
	h := q.historyOf(first)
	first.mustRunAlone = len(next) == 1 && !h.hasHadBatch && h.singleRuns < runsBeforeBatchesOfOne
	return next, nil
}

func (q *queue) runAlone(r *request) {
	result, err := q.sandboxes.Run(r.Call)
	h := q.historyOf(r)
	h.singleRuns, h.lastSingleTime = h.singleRuns+1, result.Time
	if result.Dialogue != nil {
		h.lastSingleTime += result.Dialogue.InteractorRun.Time
	}
	q.finish([]*request{r}, []judge.Result{result}, err)
}

func (q *queue) runBatch(batch []*request) {
	calls := make([]Call, len(batch))
	for i, r := range batch {
		calls[i] = r.Call
	}
	results, slow, err := q.sandboxes.RunBatch(calls)
	h := q.historyOf(batch[0])
	h.hasHadBatch = true
	h.emptyBatches++
	for i := range results {
		h.emptyBatches = 0
		results[i].WasWarm = true
	}
	for _, r := range batch[len(results) : len(results)+slow] {
		r.mustRunAlone = true
	}
	q.finish(batch, results, err)
}

// finish answers the first few of the requests. An error is the answer to all that are waiting.
func (q *queue) finish(requests []*request, results []judge.Result, err error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.err = cmp.Or(q.err, err)
	q.waiting = slices.DeleteFunc(q.waiting, func(r *request) bool {
		i := slices.Index(requests[:len(results)], r)
		if i >= 0 {
			r.result = results[i]
		}
		isAnswered := i >= 0 || q.err != nil
		if isAnswered {
			r.done <- q.err
		}
		return isAnswered
	})
	q.wake()
}

func (q *queue) wake() {
	select {
	case q.changed <- struct{}{}:
	default: // it will wake anyway
	}
}
