package process

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"upsolve/internal/judge"
)

// capture runs the job on the input, or else on the wire, and keeps what it prints.
func (s *Session) capture(j job, input []byte, wire *Wire) (Outcome, error) {
	if wire != nil {
		return s.captureOn(j, wire)
	}
	// The input is a file and not a pipe, as at a judge: a program may ask for its size, or never read it.
	if err := overwrite(s.input, input); err != nil {
		return Outcome{}, err
	}
	stdin, err := os.Open(s.input.Name()) // anew, since its offset and its flags are the program's to change
	if err != nil {
		return Outcome{}, err
	}
	defer stdin.Close()
	outcome, err := s.captureFrom(j, stdin)
	offset, _ := stdin.Seek(0, io.SeekCurrent) // which the program shares with us
	outcome.HasReadInput = offset > 0
	return outcome, err
}

func (s *Session) captureFrom(j job, stdin *os.File) (outcome Outcome, err error) {
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	stdout, finishStdout, err := outputPipe(func(r io.Reader) {
		outcome.Output, _ = io.ReadAll(io.LimitReader(r, judge.MaxOutputBytes+1))
		if len(outcome.Output) > judge.MaxOutputBytes {
			stop()
		}
	})
	if err != nil {
		return Outcome{}, err
	}
	stderr, finishStderr, err := outputPipe(outcome.readErrors)
	if err != nil {
		finishStdout()
		return Outcome{}, err
	}
	end, err := s.keeper.run(ctx, j, [3]*os.File{stdin, stdout, stderr})
	finishStdout()
	finishStderr()
	outcome.conclude(end, j)
	return outcome, cmp.Or(s.ctx.Err(), err)
}

func (s *Session) captureOn(j job, wire *Wire) (outcome Outcome, err error) {
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	if err := wire.join(s.keeper, j, stop); err != nil {
		return Outcome{}, err
	}
	stderr, finishStderr, err := outputPipe(outcome.readErrors)
	if err != nil {
		return Outcome{}, err
	}
	end, err := s.keeper.run(ctx, j, [3]*os.File{wire.stdin, wire.stdout, stderr})
	outcome.Output = wire.finish(&end)
	finishStderr()
	outcome.conclude(end, j)
	outcome.HasReadInput = true // a pipe doesn't tell, and so the program isn't suspected
	return outcome, cmp.Or(s.ctx.Err(), err)
}

func (o *Outcome) readErrors(r io.Reader) { o.Errors, o.ErrorsCut = bothEnds(r, judge.MaxErrorBytes/2) }

// readDelay is longer than a small test takes. Its output waits in the pipe and is read when it has
// ended, since waking a goroutine for each pipe would cost a sixth of the run.
const readDelay = 3 * time.Millisecond

// outputPipe reads one of a program's outputs. It is a pipe of our own, because os/exec would wait
// for every child that holds the other end, and the program's time would include theirs.
//
// finish waits for the rest of the output, but not for ever: a child that got away may hold the pipe.
func outputPipe(consume func(io.Reader)) (writer *os.File, finish func(), err error) {
	const longestWait = 2 * time.Second
	reader, writer, err := newPipe()
	if err != nil {
		return nil, nil, err
	}
	read := sync.OnceFunc(func() { consume(reader()) })
	later := time.AfterFunc(readDelay, read)
	return writer, func() {
		later.Stop()
		writer.Close()
		defer reader().Close()
		giveUp := time.AfterFunc(longestWait, func() { reader().Close() })
		defer giveUp.Stop()
		read() // or wait for it, if it has begun
	}, nil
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
