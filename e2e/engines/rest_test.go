//go:build browsers

package engines

import (
	"time"

	"github.com/prometheus/procfs"
)

// A browser is at rest if it uses less than restingTime of processor time within watchTime.
const (
	watchTime   = 2 * time.Second
	restingTime = 400 * time.Millisecond
	clockTick   = 10 * time.Millisecond // the unit of times in /proc
)

// processorTime adds up the time of the browser's processes.
func (p page) processorTime() (sum time.Duration) {
	processes, err := procfs.AllProcs()
	p.must(err)
	for _, process := range processes {
		stat, err := process.Stat() // fails if the process has ended
		if err == nil && stat.PGRP == p.group {
			sum += time.Duration(stat.UTime) * clockTick
		}
	}
	return sum
}

// comesToRest fails if a program that was ended goes on running.
func (p page) comesToRest() {
	p.Helper()
	for deadline := time.Now().Add(*waitLimit); time.Now().Before(deadline); {
		before := p.processorTime()
		time.Sleep(watchTime)
		if before > 0 && p.processorTime()-before < restingTime {
			return
		}
	}
	p.Fatal("the browser stays busy")
}
