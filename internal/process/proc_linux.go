package process

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

// listProcesses returns the ids in a folder of /proc.
func listProcesses(folder string) []string {
	dir, err := os.Open("/proc/" + folder)
	if err != nil {
		return nil
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(0)
	return slices.DeleteFunc(names, func(name string) bool { return name[0] < '0' || name[0] > '9' })
}

// mayHaveOrphans spares a look at every process of the machine. The orphans that a process adopts
// become children of its first thread.
func mayHaveOrphans(ownChild int) bool {
	text, err := os.ReadFile("/proc/self/task/" + strconv.Itoa(os.Getpid()) + "/children")
	return err != nil || slices.ContainsFunc(strings.Fields(string(text)), func(pid string) bool { return pid != strconv.Itoa(ownChild) })
}

// stat is what /proc/PID/stat says; all zero for a process that is gone.
type stat struct {
	pid, parent      int
	state            byte
	threads, started int64
	usage            // the time includes that of the children it has waited for
}

func (s stat) isAwake() bool { return s.state == 'R' || s.state == 'D' }

func readStat(process string) stat {
	const tick = 10 * time.Millisecond
	// "pid (name) state parent …", where the name may hold anything.
	text, _ := os.ReadFile("/proc/" + process + "/stat")
	fields := strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:]))
	if len(fields) < 22 {
		return stat{}
	}
	field := func(number int) int64 { return leadingNumber(fields[number-3]) } // as proc(5) numbers them
	return stat{
		pid: int(leadingNumber(string(text))), parent: int(field(4)), state: fields[0][0], threads: field(20), started: field(22),
		usage: usage{time: time.Duration(field(14)+field(15)+field(16)+field(17)) * tick, memory: field(24) * int64(os.Getpagesize())},
	}
}

// status is what /proc/PID/status says, in bytes.
type status struct{ stack, peak int64 }

func readStatus(process string) status {
	text, _ := os.ReadFile("/proc/" + process + "/status")
	size := func(name string) int64 {
		_, rest, _ := strings.Cut(string(text), "\n"+name+":")
		return leadingNumber(rest) << 10
	}
	return status{stack: size("VmStk"), peak: size("VmHWM")}
}

func leadingNumber(text string) int64 {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	number, _ := strconv.ParseInt(word, 10, 64)
	return number
}
