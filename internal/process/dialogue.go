package process

import (
	"bytes"
	"errors"
	"os"
	"sync"

	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
)

// ErrWireUsed is for a second run on a wire, as after a warm one that doesn't count. The dialogue must begin anew.
var ErrWireUsed = errors.New("a dialogue can't be repeated by one side")

// Wire is one side's place in a dialogue, and serves one run. All that the side sends passes through us, and we hold
// both ends of its pipes. So no write of its fails, and it meets the end of its input only when we have seen it wait.
type Wire struct {
	stdin, stdout *os.File // the program's ends
	feed, drain   *os.File // ours

	// The run sets these before it closes joined.
	keeper *keeper
	stop   func()
	job    job
	joined chan struct{}

	// And this before it closes left.
	end     ending
	left    chan struct{}
	leaving sync.Once

	// The relay has these to itself until it closes drained.
	sent       []byte
	metEnd     bool
	isStopped  bool // and not for a limit
	stoppedFor judge.Verdict
	drained    chan struct{}
}

// Talk is what passed between two programs. The caller adds their results.
type Talk struct {
	judge.Dialogue
	InteractorSent []byte
}

// relay passes on what the two sides send.
type relay struct {
	solution, interactor *Wire
	transcript           transcript
	isDeadlock           bool
	taken                int // how much of the solution's output the interactor has read
}

// Converse calls both functions at once. Each is to run a command on its wire.
func Converse(solution, interactor func(*Wire) error) (Talk, error) {
	r := relay{solution: newWire(), interactor: newWire()}
	defer r.solution.close()
	defer r.interactor.close()
	if err := errors.Join(r.solution.open(), r.interactor.open()); err != nil {
		return Talk{}, err
	}
	var runs errgroup.Group
	for wire, run := range map[*Wire]func(*Wire) error{r.solution: solution, r.interactor: interactor} {
		runs.Go(func() error {
			defer wire.leave(ending{Failure: "it never ran"})
			return run(wire)
		})
	}
	// The clocks wait for a program that is built on its first run.
	r.solution.awaitStart()
	r.interactor.awaitStart()
	r.run()
	err := runs.Wait()
	unread := bytes.TrimLeft(r.solution.sent[r.taken:], " \t\r\n")
	return Talk{InteractorSent: r.interactor.sent, Dialogue: judge.Dialogue{
		Solution: r.solution.side(), Interactor: r.interactor.side(), IsDeadlock: r.isDeadlock,
		Unread: unread[:min(len(unread), judge.MaxLineBytes)], Transcript: r.transcript.finish(),
	}}, err
}

// record keeps what a side has sent, and stops one that floods.
func (r *relay) record(from *Wire, text []byte) {
	if len(from.sent) > judge.MaxOutputBytes {
		return
	}
	from.sent = append(from.sent, text...)
	r.transcript.add(from == r.solution, text)
	if len(from.sent) > judge.MaxOutputBytes {
		from.stop()
	}
}

func newWire() *Wire {
	return &Wire{stop: func() {}, joined: make(chan struct{}), left: make(chan struct{}), drained: make(chan struct{})}
}

func (w *Wire) open() (err error) {
	w.stdin, w.feed, err = newRelayPipe()
	if err == nil {
		w.drain, w.stdout, err = newRelayPipe()
	}
	return err
}

func (w *Wire) close() {
	for _, file := range []*os.File{w.stdin, w.stdout, w.feed, w.drain} {
		file.Close() // some are closed already
	}
}

func (w *Wire) join(k *keeper, j job, stop func()) error {
	if isClosed(w.joined) {
		return ErrWireUsed
	}
	w.keeper, w.stop, w.job = k, stop, j
	close(w.joined)
	return nil
}

func (w *Wire) awaitStart() {
	select {
	case <-w.joined:
	case <-w.left:
	}
}

// leave lets the relay find the end of the side's output.
func (w *Wire) leave(end ending) {
	w.leaving.Do(func() {
		w.end = end
		close(w.left)
		w.stdout.Close()
	})
}

// finish comes after the run. It returns all that the side has sent, and puts a stop of the relay's into the ending.
func (w *Wire) finish(end *ending) []byte {
	w.leave(*end)
	<-w.drained
	switch {
	case w.stoppedFor != "":
		end.StoppedFor = w.stoppedFor
	case w.isStopped:
		end.Failure, end.Cause, end.StoppedFor = "", "", ""
	}
	return w.sent
}

func (w *Wire) side() judge.Side { return judge.Side{MetEnd: w.metEnd, WasStopped: w.isStopped} }

func isClosed(signal chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
