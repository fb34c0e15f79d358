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
	keeper    int
	program   int          // 0 for a fork, until a sample has seen it
	servers   forkServers  // they are no members, though their children are
	strangers map[int]bool // processes that need no second look
}

func newFamily(servers forkServers) *family {
	return &family{keeper: os.Getpid(), servers: servers, strangers: map[int]bool{}}
}

func (f *family) members() []procfs.ProcStat {
	self := readStat(f.keeper)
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
	members := children[f.keeper]
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i].PID]...)
		delete(children, members[i].PID)
	}
	return slices.DeleteFunc(members, func(member procfs.ProcStat) bool { return f.servers.has(member.PID) })
}

func (f *family) sample() sample {
	s := sample{isAsleep: true}
	for _, member := range f.members() {
		if f.program == 0 && f.servers.has(member.PPID) {
			f.program = member.PID
		}
		s.time += timeOf(member)
		s.memory += int64(member.ResidentMemory())
		s.isAsleep = s.isAsleep && !isAwake(member)
	}
	status := readStatus(f.program)
	s.stack, s.peak = int64(status.VmStk), int64(status.VmHWM)
	return s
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
		if f.servers.has(pid) {
			f.servers.forget(pid) // it has died, and its time is that of earlier runs
			continue
		}
		if pid > 0 {
			if pid == f.program {
				programStatus = status
			}
			total.time += time.Duration(used.Utime.Nano() + used.Stime.Nano())
			total.memory = max(total.memory, int64(used.Maxrss)<<10) //nolint:unconvert // it may have 32 bits
			continue
		}
		if len(f.servers) > 0 && !mayHaveOrphans(f.servers.has) {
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
