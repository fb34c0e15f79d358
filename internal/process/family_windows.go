package process

import (
	"errors"
	"os"
	"os/exec"

	"golang.org/x/sys/windows"
)

// startFamily puts the program in a job, which its children inherit.
func startFamily(cmd *exec.Cmd) (killAll func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// This fails for a program that has ended already; Kill below covers any other cause.
	_ = cmd.Process.WithHandle(func(handle uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(handle))
	})
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
		_ = cmd.Process.Kill()
	}, nil
}

func peakMemory(*os.ProcessState) int64 { return 0 }
