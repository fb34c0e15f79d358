package process

import (
	"bytes"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"upsolve/internal/judge"
)

const (
	pipeSlot = 4 << 10 // the least that a pipe can hold
	// After the other's failure a side gets this long to end by itself, for the sake of its error output.
	lastWords = 200 * time.Millisecond
	// A look at the processes costs as much as a small run, so the first waits for this much silence.
	firstLook = 4 * time.Millisecond
)

// newRelayPipe returns files that are kept from Go's poller.
func newRelayPipe() (reader, writer *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, os.NewSyscallError("pipe2", err)
	}
	return os.NewFile(uintptr(ends[0]), "reader"), os.NewFile(uintptr(ends[1]), "writer"), nil
}

// talker is a side, as the relay's loop knows it.
type talker struct {
	*Wire
	other           *talker
	feedFD, drainFD int
	isFedByLine     bool
	fed             int       // how much of the other's output has gone into its pipe
	endedAt         time.Time // zero until all its output is read
	idle, idleLimit time.Duration
	watcher         watcher
}

// run returns when both sides have ended. It is one loop, so that between two steps nothing is on its way but
// what the pipes show: however busy the machine is, that can't be taken for a deadlock.
func (r *relay) run() {
	solution, interactor := newTalker(r.solution), newTalker(r.interactor)
	solution.other, interactor.other = interactor, solution
	solution.idleLimit, interactor.idleLimit = solution.job.sleepLimit(), interactor.job.Time
	// A pipe of one slot is ready for more only once it is empty. So what the interactor has read is known by the line.
	_, err := unix.FcntlInt(uintptr(interactor.feedFD), unix.F_SETPIPE_SZ, pipeSlot)
	interactor.isFedByLine = err == nil

	buffer := make([]byte, 16<<10)
	for silence := time.Duration(0); !solution.hasEnded() || !interactor.hasEnded(); {
		wait := pollInterval
		if solution.hasEnded() || interactor.hasEnded() {
			wait = min(max(silence, firstLook), pollInterval)
		}
		if r.step(solution, interactor, wait, buffer) {
			silence, interactor.idle = 0, 0 // its time isn't on trial, so it only mustn't fall silent for good
		} else {
			silence += wait
			r.look(solution, interactor, wait)
		}
		solution.dismissAfterLastWords()
	}
	r.taken = interactor.fed - unreadBytes(int(interactor.stdin.Fd()))
}

func newTalker(w *Wire) *talker {
	t := &talker{Wire: w, feedFD: int(w.feed.Fd()), drainFD: int(w.drain.Fd())}
	_ = unix.SetNonblock(t.feedFD, true) // it can't fail on a pipe of our own
	return t
}

func (t *talker) hasEnded() bool { return !t.endedAt.IsZero() }

// step moves what can be moved, and reports whether there was any within the time.
func (r *relay) step(solution, interactor *talker, wait time.Duration, buffer []byte) (hasMoved bool) {
	polled := [...]unix.PollFd{solution.toDrain(), solution.toFeed(), interactor.toDrain(), interactor.toFeed()}
	ready, err := unix.Poll(polled[:], int(wait.Milliseconds()))
	for i, t := range [...]*talker{solution, interactor} {
		if polled[2*i].Revents != 0 {
			r.drain(t, buffer)
		}
		if polled[2*i+1].Revents != 0 {
			t.feedMore()
		}
	}
	return ready > 0 || err == unix.EINTR
}

func (t *talker) toDrain() unix.PollFd {
	if t.hasEnded() {
		return unix.PollFd{Fd: -1}
	}
	return unix.PollFd{Fd: int32(t.drainFD), Events: unix.POLLIN}
}

func (t *talker) toFeed() unix.PollFd {
	if t.hasEnded() || t.fed == len(t.other.sent) {
		return unix.PollFd{Fd: -1}
	}
	return unix.PollFd{Fd: int32(t.feedFD), Events: unix.POLLOUT}
}

func (r *relay) drain(t *talker, buffer []byte) {
	size, err := unix.Read(t.drainFD, buffer)
	switch {
	case size > 0:
		r.record(t.Wire, buffer[:size])
		if !t.other.isFedByLine && !t.other.hasEnded() { // which spares a step
			t.other.feedMore()
		}
	case err != unix.EINTR:
		t.markEnded()
	}
}

func (t *talker) markEnded() {
	t.endedAt = time.Now()
	close(t.drained)
}

// feedMore goes by lines only near the end of what is there, since each line costs a switch of processes.
func (t *talker) feedMore() {
	text := t.other.sent[t.fed:]
	if end := bytes.IndexByte(text, '\n'); t.isFedByLine && end >= 0 && len(text) < 2*pipeSlot {
		text = text[:end+1]
	}
	size, _ := unix.Write(t.feedFD, text) // it may be full
	t.fed += max(size, 0)
}

// look finds out what the sides do while nothing moves.
func (r *relay) look(solution, interactor *talker, silence time.Duration) {
	sides := [...]*talker{solution, interactor}
	var states [2]state
	for i, t := range sides {
		states[i] = t.state()
	}
	for _, t := range sides {
		if !t.hasEnded() && unreadBytes(t.drainFD) > 0 {
			return // it spoke before it came to rest
		}
	}
	if states[0] == reading && states[1] == reading {
		r.isDeadlock = true
		solution.dismiss()
		interactor.dismiss()
		return
	}
	for i, t := range sides {
		switch {
		case t.hasEnded():
		case states[i] == gone:
			t.markEnded() // a child that got away holds its pipe
		case states[i] == reading && t.other.hasEnded():
			t.meetEnd()
		case t == solution && states[1-i] == asleep: // it may be waiting for that, in a way that we don't know
		case (states[i] == asleep || states[i] == hidden) && states[1-i] != awake:
			t.sleep(silence)
		}
	}
}

func (t *talker) state() state {
	if isClosed(t.left) {
		return gone
	}
	hasInput := t.hasInput() // first: once it is seen to read, it stays so only if there was nothing for it
	seen := t.watcher.look(t.keeper.cmd.Process.Pid, t.stdin)
	if t.isStopped || t.stoppedFor != "" || seen == reading && (hasInput || t.metEnd) {
		return awake // or is about to be
	}
	return seen
}

func (t *talker) hasInput() bool {
	return t.fed < len(t.other.sent) || unreadBytes(int(t.stdin.Fd())) > 0
}

func (t *talker) meetEnd() {
	t.metEnd = true
	if t.other.hasFailed() {
		t.dismiss()
	} else {
		t.feed.Close()
	}
}

// sleep counts a while in which the side waited for nothing that we can see.
func (t *talker) sleep(while time.Duration) {
	const unseenRead = 250 * time.Millisecond // as with select, or where the system hides a process's calls
	t.idle += while
	switch {
	case t.idle > t.idleLimit:
		t.stoppedFor = judge.TimeOut
		t.stop()
	case t.idle > unseenRead && t.other.hasEnded() && !t.metEnd && !t.hasInput():
		t.meetEnd()
	}
}

// dismissAfterLastWords is for the solution of an interactor that has failed it. An interactor is always heard out.
func (t *talker) dismissAfterLastWords() {
	if t.other.hasEnded() && t.other.hasFailed() && !t.hasEnded() && time.Since(t.other.endedAt) > lastWords {
		t.dismiss()
	}
}

func unreadBytes(pipe int) int {
	count, _ := unix.IoctlGetInt(pipe, unix.TIOCINQ)
	return count
}

// dismiss stops a side whose further doings would tell nothing.
func (w *Wire) dismiss() {
	if !isClosed(w.left) {
		w.isStopped = true
		w.stop()
	}
}

// hasFailed is false for a status with which an interactor may accept: its solution must still end well.
func (w *Wire) hasFailed() bool {
	if !isClosed(w.left) {
		return false
	}
	mayAccept := w.end.ExitStatus == judge.TestlibPoints || w.end.ExitStatus == judge.KattisAccepts
	return w.end.Failure != "" && !mayAccept || w.end.StoppedFor != ""
}
