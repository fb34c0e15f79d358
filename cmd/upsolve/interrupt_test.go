package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"upsolve/internal/toolchain"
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

func TestAComputationThatIsLeftBehindBuildsNothing(t *testing.T) {
	source := filepath.Join(t.TempDir(), "reference.py")
	if err := os.WriteFile(source, []byte("print(1)\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	ps := &programs{ctx: t.Context()}
	lazy := ps.add(source, toolchain.Options{})
	closeErr := ps.close()
	built, err := lazy.build()
	if closeErr != nil || built != nil || !errors.Is(err, context.Canceled) {
		t.Error(closeErr, built, err)
	}
}
