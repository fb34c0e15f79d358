package page

import (
	"testing"
	"time"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/speed"
	"upsolve/app/internal/state/twin"
	"upsolve/solver"
)

func TestSpeedDropsAMethodThatPassesTheLimit(t *testing.T) {
	u := newUser(t)
	expect(t, u.Speed.Status, speed.NotStarted)
	u.Frame.Show(frame.Speed)
	u.tab.Wait(time.Minute)
	expect(t, u.Speed.Status, speed.Finished)
	expect(t, [3]solver.Timing(u.Speed.OnInput), [3]solver.Timing{twin.Timing, twin.Timing, {}})
	expect(t, len(u.Speed.Series[1].Times), len(u.Speed.Sizes))
	expect(t, u.Speed.Series[2].IsDropped, true)
	for _, thread := range u.tab.Solvers[1:] {
		expect(t, thread.IsEnded, true)
	}

	u.edit("input", "1 1\n5", true)
	expect(t, len(u.Speed.OnInput), 0)
	u.tab.Wait(time.Minute)
	expect(t, len(u.Speed.OnInput), 3)
	expect(t, len(u.Speed.Series[1].Times), len(u.Speed.Sizes))
}

func TestSpeedStaysStoppedUntilAsked(t *testing.T) {
	u := newUser(t)
	u.clicks(func() { u.Frame.Show(frame.Speed) })
	u.Speed.Stop()
	u.types("input", " ")
	u.tab.Wait(time.Minute)
	expect(t, u.Speed.Status, speed.Stopped)
	expect(t, u.Speed.Done, 0)

	u.Speed.Start()
	u.clicks(u.tab.Solvers[len(u.tab.Solvers)-1].Fail)
	expect(t, u.Speed.Status, speed.Failed)
	expect(t, u.Answer.IsReady, true)
}
