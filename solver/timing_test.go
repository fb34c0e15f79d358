package solver

import (
	"testing"
	"time"
)

func TestMeasureOnACoarseClock(t *testing.T) {
	for _, cost := range []time.Duration{40, 3 * time.Millisecond, time.Second} {
		var now time.Duration
		runs := 0
		timing := measure(func() { now += cost; runs++ }, func() time.Duration { return now.Truncate(time.Millisecond) })
		if timing.Repeats != runs || timing.Each > cost || timing.Each < cost*95/100 {
			t.Errorf("%d runs of %v measured as %+v", runs, cost, timing)
		}
		if now > measureAtLeast*5/4+cost {
			t.Errorf("measuring %v took %v", cost, now)
		}
	}
}
