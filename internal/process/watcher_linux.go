package process

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// state is what a program and its children are doing.
type state int

const (
	awake   state = iota // or waiting for a processor or a disk
	reading              // it waits for its standard input, and nothing else will wake it
	asleep               // for any other reason
	hidden               // asleep, and the system doesn't say why
	gone
)

// watcher looks at a keeper's programs from outside.
type watcher struct{ family *family }

func (w *watcher) look(keeper int, stdin *os.File) state {
	if w.family == nil {
		w.family = newFamily(nil)
		w.family.keeper = keeper
	}
	// Threads are seen one by one, so a task that one hands to another could slip between two of them.
	first := w.lookOnce(stdin)
	if first == reading && w.lookOnce(stdin) != reading {
		return awake
	}
	return first
}

func (w *watcher) lookOnce(stdin *os.File) state {
	members := w.family.members()
	pipe, err := stdin.Stat()
	if err != nil || slices.ContainsFunc(members, isAwake) {
		return awake
	}
	isReading, hasTimer, isHidden := false, false, false
	for _, member := range members {
		threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", member.PID))
		for _, thread := range threads {
			call := readCall(fmt.Sprintf("/proc/%d/task/%s/", member.PID, thread.Name()))
			if call.isRunning {
				return awake
			}
			isHidden = isHidden || call.number < 0
			isReading = isReading || call.waitsFor(pipe)
			hasTimer = hasTimer || call.number == unix.SYS_NANOSLEEP || call.number == unix.SYS_CLOCK_NANOSLEEP
		}
	}
	switch {
	case isReading && !hasTimer:
		return reading
	case isAwake(readStat(w.family.keeper)): // it may be starting the program
		return awake
	case isHidden:
		return hidden
	default:
		return asleep
	}
}

// systemCall is the one in which a thread sleeps.
type systemCall struct {
	folder    string // the thread's, in /proc
	isRunning bool
	number    int64 // -1 if it can't be seen
	args      [4]uint64
}

func readCall(folder string) systemCall {
	text, _ := os.ReadFile(folder + "syscall") // some systems forbid it
	words := strings.Fields(string(text))
	call := systemCall{folder: folder, isRunning: slices.Equal(words, []string{"running"}), number: -1}
	if len(words) > len(call.args) {
		call.number, _ = strconv.ParseInt(words[0], 10, 64)
		for i := range call.args {
			call.args[i], _ = strconv.ParseUint(words[1+i], 0, 64)
		}
	}
	return call
}

// waitsFor knows a plain read, and an event loop without a timer, such as Node's.
func (c systemCall) waitsFor(pipe os.FileInfo) bool {
	switch c.number {
	case unix.SYS_READ, unix.SYS_READV:
		file, err := os.Stat(fmt.Sprint(c.folder, "fd/", c.args[0]))
		return err == nil && os.SameFile(file, pipe)
	case unix.SYS_EPOLL_PWAIT:
		watched, _ := os.ReadFile(fmt.Sprint(c.folder, "fdinfo/", c.args[0]))
		stat, isKnown := pipe.Sys().(*syscall.Stat_t)
		return isKnown && int32(c.args[3]) == -1 && strings.Contains(string(watched), fmt.Sprintf(" ino:%x ", stat.Ino))
	default:
		return false
	}
}
