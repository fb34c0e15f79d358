package process

import (
	"io"
	"os"
	"slices"
	"time"
)

// capture reads one of a program's outputs. It is a pipe of our own, because os/exec would wait
// for every child that holds the other end, and the program's time would include theirs.
type capture struct {
	reader, writer *os.File
	done           chan struct{}
}

func newCapture(consume func(io.Reader)) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader: reader, writer: writer, done: make(chan struct{})}
	go func() {
		consume(reader)
		close(c.done)
	}()
	return c, nil
}

// finish waits for the rest of the output, but not for ever: a child that got away may hold the pipe.
func (c *capture) finish() {
	c.writer.Close()
	select {
	case <-c.done:
	case <-time.After(2 * time.Second):
	}
	c.reader.Close()
	<-c.done
}

// bothEnds reads to the end, and returns the first and the last half bytes, and how many lay between.
func bothEnds(r io.Reader, half int) (kept []byte, cut int) {
	chunk := make([]byte, 4<<10)
	for {
		n, err := r.Read(chunk)
		kept = append(kept, chunk[:n]...)
		excess := len(kept) - 2*half
		if excess > 0 {
			kept, cut = slices.Delete(kept, half, half+excess), cut+excess
		}
		if err != nil {
			return kept, cut
		}
	}
}
