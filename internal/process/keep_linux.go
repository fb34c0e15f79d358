package process

import (
	"cmp"
	"encoding/json"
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

// request is a job that the keeper has received.
type request struct {
	job
	streams []int
	stop    int // a descriptor that can be read once the judge says "stop", or is gone
}

// keep runs jobs until the judge is gone.
func keep() {
	runtime.LockOSThread() // Pdeathsig is tied to the thread
	debug.SetGCPercent(25) // its own peak is the floor of every measurement
	// Without any of these the programs still run, and their groups are killed.
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{})
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0) // if memory runs out, the program goes first

	dir, err := os.MkdirTemp("", "upsolve-")
	if err != nil {
		return
	}
	defer os.RemoveAll(dir)
	judge, replies := channel{os.Stdin}, json.NewEncoder(os.Stdout)
	endOnSignal(judge)
	_ = replies.Encode(dir) // if the judge is gone, there will be no request
	serve(judge, replies)
}

// endOnSignal makes a signal to end look as if the judge were gone.
func endOnSignal(judge channel) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
	go func() {
		<-signals
		os.Stdout.Close() // first, or the job that is stopped would be reported as a crash
		_ = syscall.Shutdown(judge.fd(), syscall.SHUT_RDWR)
	}()
}

// yieldInterval is less than the 10 ms after which Go's runtime interrupts a goroutine that has only
// waited in system calls. It then looks again every 20 µs for a while, which costs more than the keeper's work.
const yieldInterval = 5 * time.Millisecond

func serve(judge channel, replies *json.Encoder) {
	servers := forkServers{}
	defer servers.stopAll()
	buffer := make([]byte, maxMessageBytes)
	var j job
	var decoded string // the message that j came from; a search sends the same one again and again
	var floor int64
	var yielded time.Time
	for {
		if time.Since(yielded) > yieldInterval {
			runtime.Gosched()
			yielded = time.Now()
		}
		message, streams, err := judge.receive(buffer)
		if err != nil || len(message) == 0 {
			return
		}
		if len(streams) != 3 {
			continue // a "stop", whose job has ended
		}
		if string(message) != decoded {
			j, decoded = job{}, string(message)
			if err := json.Unmarshal(message, &j); err != nil {
				return
			}
		}
		end := request{j, streams, judge.fd()}.run(servers)
		if end.Peak > floor { // it only grows, so for a smaller peak the last reading will do
			floor = int64(readStatus(os.Getpid()).VmHWM)
		}
		end.Floor = floor
		_ = replies.Encode(end)
	}
}

// run runs the program until it ends, meets a limit, or is to stop.
func (r request) run(servers forkServers) ending {
	for _, fd := range r.streams {
		defer unix.Close(fd)
	}
	if r.IsWarm {
		end, err := servers.run(r)
		if err != nil {
			servers.stopAll()
			return ending{HasLostServer: true}
		}
		return end
	}
	family := newFamily(servers)
	pid, err := r.start(syscall.SIGKILL)
	if err != nil {
		return ending{StartError: (&exec.Error{Name: r.Path, Err: err}).Error()}
	}
	family.program = pid
	exited, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		exited, err = exitPipe(pid)
	}
	if err != nil {
		family.reap()
		return ending{StartError: err.Error()}
	}
	defer unix.Close(exited)
	meter := r.watch(family, exited)
	// These fail only for what has ended already. The program itself may have left its group. It
	// hasn't been waited for, so its id can't have passed to another process.
	_ = syscall.Kill(-pid, syscall.SIGKILL)
	_ = syscall.Kill(pid, syscall.SIGKILL)
	awaitAny(forever, exited)
	return meter.ending(family.reap())
}

// exitPipe stands in for a pidfd before Linux 5.3: it can be read once the child has exited.
func exitPipe(pid int) (fd int, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return -1, err
	}
	go func() {
		defer unix.Close(ends[1])
		var err error = unix.EINTR
		for err == unix.EINTR {
			err = unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), unix.WEXITED|unix.WNOWAIT, nil)
		}
	}()
	return ends[0], nil
}

// watch returns when the descriptor exited can be read, or the program is to be stopped.
func (r request) watch(family *family, exited int) *meter {
	meter, started := &meter{job: r.job}, time.Now()
	for meter.stoppedFor == "" && awaitAny(pollInterval, exited, r.stop) < 0 {
		s := family.sample()
		// A program that waits for a starved or suspended judge to read its output isn't to blame.
		s.isAsleep = s.isAsleep && !slices.ContainsFunc(r.streams[1:], hasUnreadBytes)
		meter.add(s, time.Since(started))
	}
	return meter
}

func hasUnreadBytes(pipe int) bool { return unreadBytes(pipe) != 0 }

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
	env := (&exec.Cmd{Env: r.environment()}).Environ() // the last of each name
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
