package main

import (
	"sync/atomic"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/process"
)

// workMeter adds up the processor time of a judging, for the search's budget.
type workMeter struct{ runs atomic.Int64 }

// add counts a run.
func (m *workMeter) add(result judge.Result, err error) (judge.Result, error) {
	const keepersTime = 300 * time.Microsecond // to start and end a run, which isn't in the run's own time
	m.runs.Add(int64(result.Time + keepersTime))
	return result, err
}

func (m *workMeter) total() time.Duration { return time.Duration(m.runs.Load()) + process.OwnTime() }
