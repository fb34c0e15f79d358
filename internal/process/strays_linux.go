package process

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// adoptStrays makes this process the parent of every descendant whose own parent dies, so that
// even one that left its process group can be found.
func adoptStrays() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the group is still killed
}

// reapStrays ends all children of this process. One program runs at a time, so they are all its.
func reapStrays() {
	for {
		// The cheap question first: almost always there are none.
		if _, err := unix.Wait4(-1, nil, unix.WNOHANG, nil); err != nil {
			return
		}
		killed := false
		for _, pid := range children() {
			if unix.Kill(pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(pid, nil, 0, nil)
				killed = true
			}
		}
		if !killed {
			return
		}
	}
}

func children() (pids []int) {
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range stats {
		stat, _ := os.ReadFile(path)
		// "pid (name) state parent …", where the name may hold anything.
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		if len(fields) > 1 && fields[1] == strconv.Itoa(os.Getpid()) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			pids = append(pids, pid)
		}
	}
	return pids
}
