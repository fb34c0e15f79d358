package process

import (
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// family is the keeper's descendants: a program, and all that it has started. The keeper adopts
// those whose parent dies, so none can get away.
type family struct {
	program   int
	server    int          // a fork server, which is no member, though its children are; 0 if there is none
	strangers map[int]bool // processes that need no second look
}

func newFamily(program, server int) *family {
	return &family{program: program, server: server, strangers: map[int]bool{}}
}

func (f *family) members() []procfs.ProcStat {
	self := readStat(os.Getpid())
	children := map[int][]procfs.ProcStat{}
	all, _ := procfs.AllProcs()
	for _, process := range all {
		if f.strangers[process.PID] || process.PID == self.PID {
			continue
		}
		stat, err := process.Stat()
		if err == nil {
			f.strangers[stat.PID] = stat.Starttime < self.Starttime || f.strangers[stat.PPID]
			children[stat.PPID] = append(children[stat.PPID], stat)
		}
	}
	members := children[os.Getpid()]
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i].PID]...)
		delete(children, members[i].PID)
	}
	return slices.DeleteFunc(members, func(member procfs.ProcStat) bool { return member.PID == f.server })
}

func (f *family) sample() sample {
	status := readStatus(f.program)
	s := sample{stack: int64(status.VmStk), peak: int64(status.VmHWM), isAsleep: true}
	for _, member := range f.members() {
		s.time += timeOf(member)
		s.memory += int64(member.ResidentMemory())
		s.isAsleep = s.isAsleep && !isAwake(member)
	}
	return s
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
		err := syscall.Kill(member.PID, syscall.SIGKILL)
		hasKilled = hasKilled || err == nil
	}
	return hasKilled
}
