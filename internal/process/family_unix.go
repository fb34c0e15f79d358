//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// startFamily starts the program in a process group of its own, which its children inherit.
func startFamily(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() {
		// These fail only for what has ended already. The program itself may have left the group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, cmd.Start()
}
