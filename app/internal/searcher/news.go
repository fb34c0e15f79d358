package searcher

import (
	"sync"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
)

// The page renders each step, so it gets progress no more often than this.
const progressEvery = 200 * time.Millisecond

// With more findings than this unread, a job would wait for the page.
const mostSent = 16

// news is what a job has to tell the page. Progress collects until it is due; a finding or the result goes at once.
type news struct {
	mutex     sync.Mutex
	collected message
	sent      chan message
}

type message struct {
	step searching.Step
	text []byte
}

func newNews() *news { return &news{sent: make(chan message, mostSent)} }

// add changes the step that is being collected.
func (n *news) add(change func(*message)) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	change(&n.collected)
}

// send is add, for a change that can't wait.
func (n *news) send(change func(*message)) {
	n.add(func(m *message) {
		change(m)
		n.sent <- *m
		*m = message{}
	})
}

func (n *news) row(test judge.TestResult, input []byte, run judge.Result) {
	n.add(func(m *message) {
		row := searching.Row{TestResult: test, Run: run, InputSize: len(input), OutputSize: len(run.Output)}
		row.Run.Output = nil
		m.step.Rows, m.text = append(m.step.Rows, row), append(append(m.text, input...), run.Output...)
	})
}

func (n *news) point(point searching.Point) {
	n.add(func(m *message) { m.step.Points = append(m.step.Points, point) })
}

func (n *news) found(failure *judge.Failure, isFinal bool) {
	copied := *failure // the search goes on with its own
	n.send(func(m *message) { m.step.Found, m.step.IsFinal = &copied, isFinal })
}

// end sends the result, with the answer or the test that the job has made.
func (n *news) end(last searching.Step, made []byte) {
	n.send(func(m *message) {
		last.News = m.step.News
		m.step, m.text = last, append(m.text, made...)
	})
}

// take waits for the next step. One comes even if there is nothing to tell, which shows that the searcher is alive.
func (n *news) take() (searching.Step, []byte) {
	timer := time.AfterFunc(progressEvery, func() { n.send(func(*message) {}) })
	defer timer.Stop()
	next := <-n.sent
	return next.step, next.text
}
