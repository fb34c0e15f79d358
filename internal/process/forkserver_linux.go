package process

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"syscall"
	"time"
)

// serverTimeLimit is how long a fork server may take to start, or to notice that its child was killed.
const serverTimeLimit = 10 * time.Second

// forksPerServer lets a program meet many addresses, and many orders of a set of Python's strings:
// all the forks of one server have the same.
const forksPerServer = 250

// forksAfter says how many forks the next server gets. A start costs as much as tens of forks,
// so many seeds come early, and then ever more seldom: 13 in the first 100 runs, and 20 in 500.
func (j *job) forksAfter(earlier int) int {
	if j.NeedsManySeeds {
		return min(2+earlier/4, forksPerServer)
	}
	return forksPerServer
}

// forkServer is a child of the keeper that has started, and forks for each request. Its forks are watched
// like any program. There are two kinds: forkserver.py, and a program built with toolchain's forkserver.c.
//
// Its descriptor 3 is a socket to the keeper. A request is a working folder and arguments, each ended
// by a zero byte, and comes with the three standard streams.
type forkServer struct {
	channel
	pid      int
	forks    int           // with those of the servers that it has replaced
	lastFork int           // after which it is replaced
	startUp  time.Duration // what it spent before its first fork
}

// serverReply is sent when a fork has ended. One more comes first, with the time of the server's own start.
type serverReply struct{ Status, Nanoseconds, Peak int64 }

// forkServers has a server for each way in which a job may ask to start one.
type forkServers map[string]*forkServer

// run is request.run for a warm job. After an error, the servers must be stopped.
func (servers forkServers) run(r request) (ending, error) {
	server, err := servers.serverFor(r)
	if err != nil {
		return ending{}, err
	}
	server.forks++
	message := strings.Join(slices.Concat([]string{r.Dir}, r.ForkArgs, []string{""}), "\x00")
	if err := server.send([]byte(message), r.streams...); err != nil {
		return ending{}, err
	}
	family := newFamily(servers)
	meter := r.watch(family, server.fd())
	// A run that is stopped at once may not have been forked yet, so one kill isn't enough.
	deadline := time.Now().Add(serverTimeLimit)
	for wait := time.Duration(0); awaitAny(wait, server.fd()) < 0; wait = pollInterval {
		if time.Now().After(deadline) {
			return ending{}, errNoReply
		}
		family.killAll()
	}
	reply, err := server.readReply()
	_, orphans := family.reap()
	total := usage{time.Duration(reply.Nanoseconds) + orphans.time, max(reply.Peak, orphans.memory)}
	end := meter.ending(syscall.WaitStatus(reply.Status), total)
	end.StartUp = server.startUp
	return end, err
}

var errNoReply = errors.New("the fork server doesn't reply")

func (s *forkServer) readReply() (reply serverReply, err error) {
	err = binary.Read(s, binary.NativeEndian, &reply)
	return reply, err
}

// serverFor starts the server if there is none, or if it has forked enough.
func (servers forkServers) serverFor(r request) (*forkServer, error) {
	key := fmt.Sprintf("%q %q %d %d %t", r.Args, r.Env, r.Stack, r.FileSize, r.IsInDialogue)
	server := servers[key]
	if server != nil && server.forks < server.lastFork {
		return server, nil
	}
	forks := 0
	if server != nil {
		forks = server.forks
		servers.stop(server)
	}
	ours, theirs, err := newChannelPair()
	if err != nil {
		return nil, err
	}
	// If the keeper is killed, this signal lets Python's server end its child.
	pid, err := r.start(syscall.SIGINT, theirs)
	theirs.Close()
	if err != nil {
		return nil, errors.Join(err, ours.Close())
	}
	// It is watched while it starts, since a build that lacks the server runs the program at once.
	r.Time = serverTimeLimit
	r.watch(newFamily(servers), ours.fd())
	server = &forkServer{channel: ours, pid: pid, forks: forks, lastFork: forks + r.forksAfter(forks)}
	servers[key] = server
	if awaitAny(0, server.fd()) < 0 {
		return nil, errNoReply
	}
	reply, err := server.readReply()
	server.startUp = time.Duration(reply.Nanoseconds)
	return server, err
}

func (servers forkServers) has(pid int) bool {
	for _, server := range servers {
		if server.pid == pid {
			return true
		}
	}
	return false
}

// forget drops a server that has been waited for, since its id may now pass to another process.
func (servers forkServers) forget(pid int) {
	maps.DeleteFunc(servers, func(_ string, server *forkServer) bool {
		if server.pid == pid {
			server.Close()
		}
		return server.pid == pid
	})
}

func (servers forkServers) stop(server *forkServer) {
	_ = syscall.Kill(server.pid, syscall.SIGKILL)
	_, _ = syscall.Wait4(server.pid, nil, 0, nil)
	servers.forget(server.pid)
}

// stopAll ends the servers, and whatever they have started.
func (servers forkServers) stopAll() {
	for _, server := range servers {
		servers.stop(server)
	}
	newFamily(nil).reap()
}
