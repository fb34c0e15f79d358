package process

import (
	"fmt"
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

// newInputFile returns a file that can be opened again by its name. It is in memory where the system
// allows, since changing the size of one on a disk is slow.
func newInputFile(dir string) (*os.File, error) {
	fd, err := unix.MemfdCreate("stdin", unix.MFD_CLOEXEC)
	if err != nil {
		return os.CreateTemp(dir, "stdin")
	}
	return os.NewFile(uintptr(fd), fmt.Sprint("/proc/self/fd/", fd)), nil
}

// newPipe is os.Pipe, but the reader is made on first use. Go's poller, which wakes a thread for all that
// happens to a pipe, gets it only if a read might have to wait then.
func newPipe() (reader func() *os.File, writer *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, os.NewSyscallError("pipe2", err)
	}
	reader = sync.OnceValue(func() *os.File {
		if hasWriter(ends[0]) {
			_ = unix.SetNonblock(ends[0], true) // by which NewFile tells a file for the poller
		}
		return os.NewFile(uintptr(ends[0]), "reader")
	})
	return reader, os.NewFile(uintptr(ends[1]), "writer"), nil
}

func hasWriter(pipe int) bool {
	polled := []unix.PollFd{{Fd: int32(pipe)}}
	_, _ = unix.Poll(polled, 0) // if it fails, there may be one
	return polled[0].Revents&unix.POLLHUP == 0
}
