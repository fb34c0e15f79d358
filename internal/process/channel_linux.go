package process

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

const (
	maxMessageBytes = 256 << 10
	forever         = time.Duration(-1)
)

// channel carries requests and open files from the judge to the keeper, or from that to a fork server.
// It is kept from Go's poller, which would wake a thread whenever a message is sent or taken.
type channel struct{ *os.File }

func (c channel) fd() int { return int(c.Fd()) }

// newChannelPair returns our end, and the socket to give to a new process.
func newChannelPair() (ours channel, theirs *os.File, err error) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return channel{}, nil, err
	}
	return channel{os.NewFile(uintptr(fds[0]), "ours")}, os.NewFile(uintptr(fds[1]), "theirs"), nil
}

func (c channel) send(message []byte, fds ...int) error {
	return os.NewSyscallError("sendmsg", unix.Sendmsg(c.fd(), message, unix.UnixRights(fds...), nil, 0))
}

// receive waits for a message, which is empty once the other end is closed.
func (c channel) receive(buffer []byte) (message []byte, fds []int, err error) {
	control := make([]byte, 64)
	size, controlSize, _, _, err := unix.Recvmsg(c.fd(), buffer, control, unix.MSG_CMSG_CLOEXEC)
	if err != nil {
		return nil, nil, err
	}
	rights, err := unix.ParseSocketControlMessage(control[:controlSize])
	if len(rights) > 0 {
		fds, err = unix.ParseUnixRights(&rights[0])
	}
	return buffer[:size], fds, err
}

// awaitAny returns the first of the descriptors that can be read, or -1 when the time is up. The keeper
// waits here and not in goroutines, since switching between those cost it more than a small test does.
func awaitAny(timeout time.Duration, fds ...int) int {
	var polled []unix.PollFd
	for _, fd := range fds {
		polled = append(polled, unix.PollFd{Fd: int32(fd), Events: unix.POLLIN})
	}
	var left *unix.Timespec
	if timeout != forever {
		left = new(unix.NsecToTimespec(int64(timeout)))
	}
	var err error = unix.EINTR
	for err == unix.EINTR {
		_, err = unix.Ppoll(polled, left, nil) // it counts the time down
	}
	for _, p := range polled {
		if p.Revents != 0 {
			return int(p.Fd)
		}
	}
	return -1
}
