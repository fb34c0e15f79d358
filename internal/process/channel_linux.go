package process

import (
	"encoding/json"
	"errors"
	"net"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	maxMessageBytes = 256 << 10
	forever         = time.Duration(-1)
)

// channel carries messages and open files between the keeper and the judge, or a fork server.
type channel struct {
	*net.UnixConn
	fd int // for awaitAny
}

// newChannelPair returns our end, and the socket to give to a new process.
func newChannelPair() (ours channel, theirs *os.File, err error) {
	fds, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_SEQPACKET|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		return channel{}, nil, err
	}
	theirs = os.NewFile(uintptr(fds[1]), "theirs")
	ours, err = newChannel(os.NewFile(uintptr(fds[0]), "ours"))
	if err != nil {
		return channel{}, nil, errors.Join(err, theirs.Close())
	}
	return ours, theirs, nil
}

// newChannel closes the socket's file, and keeps a copy.
func newChannel(socket *os.File) (channel, error) {
	defer socket.Close()
	conn, err := net.FileConn(socket)
	if err != nil {
		return channel{}, err
	}
	c := channel{UnixConn: conn.(*net.UnixConn)}
	raw, err := c.SyscallConn()
	if err == nil {
		err = raw.Control(func(fd uintptr) { c.fd = int(fd) })
	}
	return c, err
}

func (c channel) send(message any, fds ...int) error {
	data, err := json.Marshal(message)
	if err == nil {
		_, _, err = c.WriteMsgUnix(data, syscall.UnixRights(fds...), nil)
	}
	return err
}

func (c channel) receive(message any, buffer []byte) (fds []int, err error) {
	control := make([]byte, 64)
	size, controlSize, _, _, err := c.ReadMsgUnix(buffer, control)
	if err != nil {
		return nil, err
	}
	rights, err := syscall.ParseSocketControlMessage(control[:controlSize])
	if len(rights) > 0 {
		fds, err = syscall.ParseUnixRights(&rights[0])
	}
	return fds, errors.Join(err, json.Unmarshal(buffer[:size], message))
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
