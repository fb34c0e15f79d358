package process

import (
	"errors"
	"slices"
	"strings"
	"syscall"
	"time"
)

// serverPatience is how long a fork server may take to start, or to notice that its child was killed.
const serverPatience = 10 * time.Second

// forksPerServer lets a program meet many orders of a set of strings: all forks hash as their server does.
const forksPerServer = 250

// forkServer is the keeper's child that runs forkserver.py. Its forks are watched like any program.
type forkServer struct {
	channel
	pid   int // 0 if there is none
	forks int
}

// The server's two replies to a request.
type (
	forked struct {
		Pid     int
		StartUp time.Duration // what the server spent before its first fork
	}
	reaped struct {
		Status syscall.WaitStatus
		Time   time.Duration
		Peak   int64
	}
)

// run is request.run for a warm job. It starts the server if there is none.
func (s *forkServer) run(r request, stop <-chan request) ending {
	child, err := s.fork(r)
	if err != nil {
		s.stop()
		return ending{HasLostServer: true}
	}
	var last reaped
	exited := make(chan struct{})
	go func() {
		_, err = s.receive(&last)
		close(exited)
	}()
	family := newFamily(child.Pid, s.pid)
	meter := r.watch(family, exited, stop)
	select {
	case <-exited: // and its id may be another's by now
	default:
		family.killProgram()
		_ = s.SetReadDeadline(time.Now().Add(serverPatience)) // it fails only for a closed socket
		<-exited
	}
	if err != nil {
		s.stop()
		return ending{HasLostServer: true}
	}
	_, orphans := family.reap()
	end := meter.ending(last.Status, usage{last.Time + orphans.time, max(last.Peak, orphans.memory)})
	end.StartUp = child.StartUp
	return end
}

func (s *forkServer) fork(r request) (child forked, err error) {
	if s.forks == forksPerServer {
		s.stop()
	}
	if s.pid == 0 {
		if err := s.start(r); err != nil {
			return child, err
		}
	}
	s.forks++
	message := strings.Join(slices.Concat([]string{r.Dir}, r.ForkArgs, []string{""}), "\x00")
	if _, _, err := s.WriteMsgUnix([]byte(message), syscall.UnixRights(r.streams...), nil); err != nil {
		return child, err
	}
	if err := s.SetReadDeadline(time.Now().Add(serverPatience)); err != nil {
		return child, err
	}
	_, err = s.receive(&child)
	return child, errors.Join(err, s.SetReadDeadline(time.Time{}))
}

func (s *forkServer) start(r request) error {
	ours, theirs, err := newChannelPair()
	if err != nil {
		return err
	}
	defer theirs.Close()
	// If the keeper is killed, this signal lets the server end its child.
	pid, err := r.start(syscall.SIGINT, theirs)
	if err != nil {
		return errors.Join(err, ours.Close())
	}
	*s = forkServer{channel: ours, pid: pid}
	return nil
}

// stop ends the server, if there is one, and whatever it has started.
func (s *forkServer) stop() {
	if s.pid != 0 {
		s.Close()
		newFamily(0, 0).reap()
		*s = forkServer{}
	}
}
