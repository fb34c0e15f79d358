//go:build !unix && !windows

package process

import "os/exec"

func startFamily(cmd *exec.Cmd) (killAll func(), err error) {
	return func() { _ = cmd.Process.Kill() }, cmd.Start()
}
