package process

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// adoptStrays makes this process the parent of every descendant whose own parent dies, so that even
// one that left its process group can be found. It returns the function that ends them all.
func adoptStrays() (reap func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the group is still killed
	// A shell may hand down children of its own, as with 2> >(tee log).
	inherited := children()
	return func() {
		for killed := true; killed; {
			killed = false
			for _, pid := range children() {
				if !slices.Contains(inherited, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					_, _ = unix.Wait4(pid, nil, 0, nil) // its own children are now ours, for the next round
					killed = true
				}
			}
		}
	}
}

func children() (pids []int) {
	// The cheap question first: almost always there are none.
	if unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) != nil {
		return nil
	}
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
