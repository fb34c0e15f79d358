package process

import (
	"cmp"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const keeperName = "upsolve-keeper"

// mayKeep says that this binary, started as the keeper, won't do its usual work instead.
var mayKeep bool

// KeepIfAsked must come first in main, and in TestMain. In the keeper, it doesn't return.
func KeepIfAsked() {
	mayKeep = true
	if len(os.Args) > 0 && os.Args[0] == keeperName {
		keep()
		os.Exit(0)
	}
}

type request struct {
	job
	streams []int
}

// keep runs jobs until the judge is gone.
func keep() {
	runtime.LockOSThread() // Pdeathsig is tied to the thread
	debug.SetGCPercent(25) // its own peak is the floor of every measurement
	// Without any of these the programs still run, and their groups are killed.
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{})
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0) // if memory does run out, the program goes first

	judge, err := newChannel(os.Stdin)
	if err != nil {
		return
	}
	dir, err := os.MkdirTemp("", "upsolve-")
	if err != nil {
		return
	}
	defer os.RemoveAll(dir)
	requests := listen(judge)
	_ = judge.send(dir) // if the judge is gone, the requests end
	var floor int64
	var server forkServer
	defer server.stop()
	for r := range requests {
		if len(r.streams) != 3 {
			continue
		}
		end := r.run(&server, requests)
		if end.Peak > floor { // it only grows, so for a smaller peak the last reading will do
			floor = int64(readStatus(os.Getpid()).VmHWM)
		}
		end.Floor = floor
		_ = judge.send(end)
	}
}

// listen passes on the judge's requests until it is gone, or the keeper is told to end.
func listen(judge channel) <-chan request {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		<-signals
		judge.Close()
	}()
	requests := make(chan request)
	go func() {
		defer close(requests)
		for {
			var j job
			streams, err := judge.receive(&j)
			if err != nil {
				return
			}
			requests <- request{j, streams}
		}
	}()
	return requests
}

// run runs the program until it ends, meets a limit, or anything comes from stop.
func (r request) run(server *forkServer, stop <-chan request) ending {
	for _, fd := range r.streams {
		defer unix.Close(fd)
	}
	if r.IsWarm {
		return server.run(r, stop)
	}
	pid, err := r.start(syscall.SIGKILL)
	if err != nil {
		return ending{StartError: (&exec.Error{Name: r.Path, Err: err}).Error()}
	}
	exited := make(chan struct{})
	go func() {
		// It stays a zombie, so that its id can't pass to another process before the kill.
		for unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), unix.WEXITED|unix.WNOWAIT, nil) == unix.EINTR {
			continue
		}
		close(exited)
	}()
	family := newFamily(pid, server.pid)
	meter := r.watch(family, exited, stop)
	family.killProgram()
	<-exited
	return meter.ending(family.reap())
}

// watch returns when the program has exited or is to be stopped.
func (r request) watch(family *family, exited <-chan struct{}, stop <-chan request) *meter {
	meter := &meter{job: r.job}
	ticker, started := time.NewTicker(pollInterval), time.Now()
	defer ticker.Stop()
	for meter.stoppedFor == "" {
		select {
		case <-exited:
			return meter
		case <-stop:
			return meter
		case <-ticker.C:
			s := family.sample()
			// A program that waits for a starved or suspended judge to read its output isn't to blame.
			s.isAsleep = s.isAsleep && !slices.ContainsFunc(r.streams[1:], hasUnreadBytes)
			meter.add(s, time.Since(started))
		}
	}
	return meter
}

func hasUnreadBytes(pipe int) bool {
	count, _ := unix.IoctlGetInt(pipe, unix.TIOCINQ)
	return count != 0
}

// start starts the program with its streams and then the extra files. It gets the signal if the keeper dies.
func (r request) start(onDeath syscall.Signal, extra ...*os.File) (pid int, err error) {
	var files []uintptr
	for _, fd := range r.streams {
		files = append(files, uintptr(fd))
	}
	for _, file := range extra {
		files = append(files, file.Fd())
	}
	setSoftLimit(unix.RLIMIT_STACK, uint64(r.Stack))
	setSoftLimit(unix.RLIMIT_FSIZE, cmp.Or(uint64(r.FileSize), unix.RLIM_INFINITY))
	env := (&exec.Cmd{Env: append(os.Environ(), r.Env...)}).Environ() // the last of each name
	return syscall.ForkExec(r.Path, r.Args, &syscall.ProcAttr{Dir: r.Dir, Env: env, Files: files,
		Sys: &syscall.SysProcAttr{Setpgid: true, Pdeathsig: onDeath}})
}

// setSoftLimit sets one of the keeper's own limits, which the next program inherits.
func setSoftLimit(resource int, value uint64) {
	var limit unix.Rlimit
	if unix.Getrlimit(resource, &limit) == nil {
		limit.Cur = min(value, limit.Max)
		_ = unix.Setrlimit(resource, &limit) // within the hard limit, it can't fail
	}
}
