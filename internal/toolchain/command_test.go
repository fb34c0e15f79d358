//go:build linux

package toolchain

import (
	"os"
	"testing"

	"upsolve/internal/judge"
)

func openCommand(t *testing.T, options Options, args ...string) sample {
	t.Helper()
	options.Limits = testLimits
	program, err := Command(t.Context(), args, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { program.Close() })
	return sample{Program: program}
}

func TestACommandRunsInPlaceUnlessItGetsFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"join": "#!/bin/sh\ncat \"$@\"", "own": "own ", "input.txt": "stale"} {
		if err := os.WriteFile(name, []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for inputFile, want := range map[string]string{"": "own stale", "input.txt": "own fresh\n"} {
		r := openCommand(t, withFiles(inputFile, ""), "./join", "own", "input.txt").run(t, "fresh", judge.Timed)
		if string(r.Output) != want {
			t.Errorf("%q: %s%s", inputFile, r.Output, r.Errors)
		}
	}
}

func TestACommandThatNeverReadsIsNoticed(t *testing.T) {
	t.Parallel()
	for command, want := range map[string]bool{"cat": true, "true": false} {
		s := openCommand(t, Options{}, command)
		hadRun := s.HasRun()
		s.run(t, "1", judge.Timed)
		if hadRun || !s.HasRun() || s.HasReadInput() != want {
			t.Error(command)
		}
	}
}
