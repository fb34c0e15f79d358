package process

import (
	"os"
	"slices"
	"strconv"
	"syscall"
	"time"
)

// family is the keeper's descendants: a program, and all that it has started. The keeper adopts
// those whose parent dies, so none can get away.
type family struct {
	program   int
	server    int            // a fork server, which is no member, though its children are; 0 if there is none
	strangers map[int64]bool // processes that need no second look
}

func newFamily(program, server int) *family {
	return &family{program: program, server: server, strangers: map[int64]bool{}}
}

func (f *family) members() (members []stat) {
	self := readStat("self")
	children := map[int][]stat{}
	for _, pid := range listProcesses("") {
		if f.strangers[leadingNumber(pid)] {
			continue
		}
		process := readStat(pid)
		f.strangers[int64(process.pid)] = process.pid > 0 && process.pid != self.pid && (process.started < self.started || f.strangers[int64(process.parent)])
		children[process.parent] = append(children[process.parent], process)
	}
	members = children[os.Getpid()]
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i].pid]...)
		delete(children, members[i].pid)
	}
	return slices.DeleteFunc(members, func(member stat) bool { return member.pid == f.server })
}

func (f *family) sample() sample {
	status := readStatus(strconv.Itoa(f.program))
	s := sample{stack: status.stack, peak: status.peak, isAsleep: true}
	for _, member := range f.members() {
		s.time += member.time
		s.memory += member.memory
		s.isAsleep = s.isAsleep && !isAwake(member)
	}
	return s
}

func isAwake(process stat) bool {
	if process.isAwake() || process.threads == 1 {
		return process.isAwake()
	}
	tasks := strconv.Itoa(process.pid) + "/task/"
	for _, thread := range listProcesses(tasks) {
		if readStat(tasks + thread).isAwake() {
			return true
		}
	}
	return false
}

func (f *family) killProgram() {
	// These fail only for what has ended already. The program itself may have left its group.
	_ = syscall.Kill(-f.program, syscall.SIGKILL)
	_ = syscall.Kill(f.program, syscall.SIGKILL)
}

// reap ends the rest of the family. It returns the program's status, the time of all, and the peak of the largest.
func (f *family) reap() (programStatus syscall.WaitStatus, total usage) {
	for {
		var status syscall.WaitStatus
		var used syscall.Rusage
		pid, err := syscall.Wait4(-1, &status, syscall.WNOHANG, &used)
		if err != nil {
			return programStatus, total
		}
		if pid == f.program {
			programStatus = status
		}
		if pid > 0 && pid == f.server {
			continue // it has died, and its time is that of earlier runs
		}
		if pid > 0 {
			total.time += time.Duration(used.Utime.Nano() + used.Stime.Nano())
			total.memory = max(total.memory, int64(used.Maxrss)<<10) //nolint:unconvert // it has 32 bits on some processors
			continue
		}
		if f.server != 0 && !mayHaveOrphans(f.server) {
			return programStatus, total
		}
		hasKilled := f.killAll()
		if !hasKilled {
			return programStatus, total // what is left runs as another user
		}
		time.Sleep(time.Millisecond)
	}
}

func (f *family) killAll() (hasKilled bool) {
	for _, member := range f.members() {
		err := syscall.Kill(member.pid, syscall.SIGKILL)
		hasKilled = hasKilled || err == nil
	}
	return hasKilled
}
