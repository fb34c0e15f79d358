package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

// SIGHUP and SIGQUIT, which the syscall package doesn't name on every platform.
const hangUp, quit = syscall.Signal(1), syscall.Signal(3)

// catchSignals is for work that must clean up after itself. Elsewhere a signal ends the process at once.
func catchSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, hangUp, quit)
}

// withPrograms does something that runs programs. A signal ends the context, so that they are
// stopped and their files removed.
func (s *subject) withPrograms(cmd *cobra.Command, do func(context.Context) error) error {
	ctx, stop := catchSignals(cmd.Context())
	defer stop()
	s.programs.ctx = ctx
	err := worded(do(ctx))
	err = errors.Join(err, s.programs.close())
	if ctx.Err() != nil {
		return exit{status: exitInterrupted, message: lang.Say("interrupted")}
	}
	return err
}

// untilInterrupted lets a computation be as long as it likes, with no look at the context. Once that has ended, the
// computation is left behind, to end with the process. So it must write no files, and own nothing that needs closing.
func untilInterrupted[T any](ctx context.Context, compute func() (T, error)) (T, error) {
	const grace = 300 * time.Millisecond // for its programs to be stopped
	var result, none T
	var err error
	done := make(chan struct{})
	go func() {
		result, err = compute()
		close(done)
	}()
	select {
	case <-done:
		return result, err
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-time.After(grace):
	}
	return none, ctx.Err()
}

// computeWithPrograms is withPrograms for work that is all one such computation.
func (s *subject) computeWithPrograms(cmd *cobra.Command, compute func() error) error {
	return s.withPrograms(cmd, func(ctx context.Context) error {
		_, err := untilInterrupted(ctx, func() (any, error) { return nil, compute() })
		return err
	})
}
