//go:build unix

package process

import (
	"syscall"
	"time"
)

// OwnTime is the processor time of this process, without the programs that it runs.
func OwnTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for wrong arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
