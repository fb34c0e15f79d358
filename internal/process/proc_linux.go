package process

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/procfs"
)

// clockTick is the unit of the times in /proc.
const clockTick = 10 * time.Millisecond

// readStat returns all zero for a process that is gone.
func readStat(pid int) procfs.ProcStat {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return procfs.ProcStat{}
	}
	stat, _ := process.Stat()
	return stat
}

// readStatus returns all zero for a process that is gone.
func readStatus(pid int) procfs.ProcStatus {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return procfs.ProcStatus{}
	}
	status, _ := process.NewStatus()
	return status
}

// timeOf includes the time of the children that the process has waited for.
func timeOf(process procfs.ProcStat) time.Duration {
	return time.Duration(int(process.UTime+process.STime)+process.CUTime+process.CSTime) * clockTick
}

// isAwake reports whether any thread of the process runs, or waits for a processor or a disk.
func isAwake(process procfs.ProcStat) bool {
	isBusy := func(thread procfs.ProcStat) bool { return thread.State == "R" || thread.State == "D" }
	if isBusy(process) || process.NumThreads == 1 {
		return isBusy(process)
	}
	threads, _ := procfs.AllThreads(process.PID)
	return slices.ContainsFunc(threads, func(thread procfs.Proc) bool {
		stat, _ := thread.Stat()
		return isBusy(stat)
	})
}

// ownChildren lists the children of our first thread, which adopts the orphans. procfs doesn't read that file.
var ownChildren = sync.OnceValue(func() *os.File {
	file, _ := os.Open(fmt.Sprintf("/proc/self/task/%d/children", os.Getpid()))
	return file // nil can't be read, which is an answer too
})

// mayHaveOrphans spares a look at every process of the machine.
func mayHaveOrphans(isOwnChild func(pid int) bool) bool {
	var text [256]byte
	size, err := ownChildren().ReadAt(text[:], 0)
	return err != io.EOF || slices.ContainsFunc(strings.Fields(string(text[:size])), func(word string) bool {
		pid, _ := strconv.Atoi(word)
		return !isOwnChild(pid)
	})
}
