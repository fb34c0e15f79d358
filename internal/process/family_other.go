//go:build !unix && !windows

package process

import (
	"os"
	"os/exec"
)

func startFamily(cmd *exec.Cmd) (killAll func(), err error) {
	return func() { _ = cmd.Process.Kill() }, cmd.Start()
}

func peakMemory(*os.ProcessState) int64 { return 0 }
