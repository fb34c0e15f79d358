package process

import (
	"context"
	"io"
	"os"

	"upsolve/internal/judge"
)

// Streams connect one run to a caller that talks to the program while it runs.
type Streams struct {
	stdin     *os.File
	out       io.Closer
	backlog   backlog
	delivered chan struct{}
}

// Connect starts to pass on both streams. A write to the other end of In never waits for a program
// that has ended: what it would have read is thrown away, up to as much as a program may print.
func Connect(streams *judge.Streams) (*Streams, error) {
	stdin, feed, err := os.Pipe()
	if err != nil {
		streams.Out.Close()
		return nil, err
	}
	s := &Streams{stdin: stdin, out: streams.Out, backlog: make(backlog, 1), delivered: make(chan struct{})}
	go func() {
		_, err := io.Copy(feed, streams.In)
		feed.Close()
		if err != nil {
			_, _ = io.CopyN(io.Discard, streams.In, judge.MaxOutputBytes+1)
		}
	}()
	go func() {
		defer close(s.delivered)
		for text := range s.backlog {
			_, _ = streams.Out.Write(text) // a reader that has left is no fault of the program
		}
	}()
	return s, nil
}

// Close closes Out, once that has taken all of the output or ctx is done. It comes after the run.
func (s *Streams) Close(ctx context.Context) {
	s.stdin.Close()
	close(s.backlog)
	select {
	case <-s.delivered:
	case <-ctx.Done():
	}
	s.out.Close()
}

// backlog holds the output that Out has yet to take, so that a slow reader costs the program nothing.
// It has room for one slice, which grows, and only one writer.
type backlog chan []byte

func (b backlog) Write(text []byte) (int, error) {
	var waiting []byte
	select {
	case waiting = <-b:
	default:
	}
	b <- append(waiting, text...)
	return len(text), nil
}
