//go:build !unix && !windows

package process

import "time"

// OwnTime isn't known on a system that can't run programs.
func OwnTime() time.Duration { return 0 }
