package process

import (
	"fmt"
	"syscall"
	"time"

	"upsolve/internal/judge"
)

const pollInterval = 20 * time.Millisecond

// sample is a look at a running program and its children.
type sample struct {
	usage
	isAsleep    bool  // none of them waits for a processor or a disk
	stack, peak int64 // of the program alone; 0 once it is ending
}

type usage struct {
	time   time.Duration
	memory int64
}

// meter holds the samples of a run against its limits.
type meter struct {
	job
	stoppedFor      judge.Verdict
	elapsed, asleep time.Duration
	most            usage
	stack, peak     int64 // as last seen
}

func (m *meter) add(s sample, elapsed time.Duration) {
	if s.isAsleep {
		// A sample says little of a long gap before it, in which the whole machine may have stood still.
		m.asleep += min(elapsed-m.elapsed, 5*pollInterval)
	}
	m.elapsed = elapsed
	m.most = usage{max(m.most.time, s.time), max(m.most.memory, s.memory)}
	if s.stack > 0 {
		m.stack, m.peak = s.stack, s.peak
	}
	switch {
	case s.memory > m.Runaway:
		m.stoppedFor = judge.MemoryLimit
	case s.time > m.Time || m.asleep > m.sleepLimit() && !m.IsInDialogue:
		m.stoppedFor = judge.TimeOut
	case elapsed-m.asleep > 10*m.Time+2*time.Second:
		m.stoppedFor = judge.TooBusy
	}
}

func (m *meter) ending(status syscall.WaitStatus, total usage) ending {
	end := ending{StoppedFor: m.stoppedFor, ExitStatus: status.ExitStatus(),
		Time: max(total.time, m.most.time), Peak: total.memory}
	if m.stoppedFor == judge.MemoryLimit {
		end.Peak = max(end.Peak, m.most.memory) // of all the processes together
	}
	switch {
	case status.Signaled():
		end.Failure, end.Cause = "signal: "+status.Signal().String(), m.cause(status.Signal(), total.memory)
	case status.ExitStatus() != 0:
		end.Failure = fmt.Sprint("exit status ", status.ExitStatus())
	}
	return end
}

func (m *meter) cause(signal syscall.Signal, peak int64) judge.FaultKind {
	// A dead process shows no stack, so what it grew by since the last sample is taken to be stack too.
	isStackFull := m.stack+peak-m.peak > m.Stack/8*7
	switch {
	case signal == syscall.SIGSEGV && isStackFull:
		return judge.StackOverflow
	case signal == syscall.SIGSEGV || signal == syscall.SIGBUS:
		return judge.BadAccess
	case signal == syscall.SIGFPE:
		return judge.DivisionByZero
	case signal == syscall.SIGABRT:
		return judge.Abort
	default:
		return ""
	}
}
