package process

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
)

// keeper is this binary, started again as a small process that is the parent of every program. It
// outlives a judge that is killed, and then ends the program. And a new process starts with its
// parent's peak memory as its own, which the judge's would drown.
type keeper struct {
	cmd *exec.Cmd
	channel
}

func startKeeper() (_ *keeper, dir string, err error) {
	if !mayKeep {
		return nil, "", errors.New("process.KeepIfAsked was not called")
	}
	ours, theirs, err := newChannelPair()
	if err != nil {
		return nil, "", err
	}
	// In a session of its own, it doesn't get the terminal's signals.
	cmd := &exec.Cmd{Path: "/proc/self/exe", Args: []string{keeperName}, Stdin: theirs, SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	err = errors.Join(cmd.Start(), theirs.Close())
	if err != nil {
		return nil, "", errors.Join(err, ours.Close())
	}
	k := &keeper{cmd, ours}
	_, err = k.receive(&dir)
	if err != nil || dir == "" {
		return nil, "", errors.Join(fmt.Errorf("can't make a scratch folder in %s", os.TempDir()), k.close())
	}
	return k, dir, nil
}

func (k *keeper) close() error { return errors.Join(k.Close(), k.cmd.Wait()) }

// run returns when the program and all its children have ended. They are stopped once ctx is done.
func (k *keeper) run(ctx context.Context, j job, streams [3]*os.File) (end ending, err error) {
	if err := k.send(j, int(streams[0].Fd()), int(streams[1].Fd()), int(streams[2].Fd())); err != nil {
		return end, err
	}
	received := make(chan error)
	go func() {
		_, err := k.receive(&end)
		received <- err
	}()
	select {
	case err = <-received:
	case <-ctx.Done():
		err = errors.Join(k.send(job{}), <-received) // a job without streams means "stop"
	}
	switch {
	case err != nil:
		return end, fmt.Errorf("the process that watches the program is gone: %w", err)
	case end.StartError != "":
		return end, errors.New(end.StartError)
	}
	return end, nil
}

// channel carries messages and open files between the keeper and the judge, or a fork server.
type channel struct {
	*net.UnixConn
	buffer []byte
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
	return channel{conn.(*net.UnixConn), make([]byte, 256<<10)}, nil
}

func (c channel) send(message any, fds ...int) error {
	data, err := json.Marshal(message)
	if err == nil {
		_, _, err = c.WriteMsgUnix(data, syscall.UnixRights(fds...), nil)
	}
	return err
}

func (c channel) receive(message any) (fds []int, err error) {
	control := make([]byte, 64)
	size, controlSize, _, _, err := c.ReadMsgUnix(c.buffer, control)
	if err != nil {
		return nil, err
	}
	rights, err := syscall.ParseSocketControlMessage(control[:controlSize])
	if len(rights) > 0 {
		fds, err = syscall.ParseUnixRights(&rights[0])
	}
	return fds, errors.Join(err, json.Unmarshal(c.buffer[:size], message))
}
