package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"upsolve/internal/ints"
	"upsolve/solver"
)

func TestAFileThatIsCutWhileItIsReadIsAnError(t *testing.T) {
	whole := bytes.Repeat([]byte("12345 "), 100_000)
	// A cut inside the last page gives zeros, and any other a fault.
	for _, size := range []int{0, len(whole) / 2, len(whole) - 3} {
		path := filepath.Join(t.TempDir(), "input")
		if err := os.WriteFile(path, whole, 0o600); err != nil {
			t.Fatal(err)
		}
		err := viewText([]string{path}, func(text []byte) {
			if err := os.Truncate(path, int64(size)); err != nil {
				t.Fatal(err)
			}
			ints.Decode(text)
		})
		if err == nil || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("cut to %d: %v", size, err)
		}
	}
}

func TestAPipeIsReadIntoOneBuffer(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	sent := bytes.Repeat([]byte("1 "), solver.MaxTextBytes/2)
	go func() {
		defer writer.Close()
		_, _ = writer.Write(sent) // a failure shows as a short text
	}()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	text, err := readAll(reader, 0)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || !bytes.Equal(text, sent) || allocated > solver.MaxTextBytes*5/4 {
		t.Errorf("read %d bytes with %d allocated: %v", len(text), allocated, err)
	}
}
