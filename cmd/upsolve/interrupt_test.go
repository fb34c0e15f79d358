package main

import (
	"context"
	"errors"
	"testing"
)

func TestAnInterruptLeavesAComputationBehind(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	_, err := untilInterrupted(ctx, func() (int, error) {
		interrupt()
		<-t.Context().Done()
		return 1, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
