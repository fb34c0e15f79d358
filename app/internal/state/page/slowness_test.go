package page

import (
	"strings"
	"testing"
	"time"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/slowness"
	"upsolve/app/internal/state/speed"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/growth"
)

// quadratic takes 10 ns for each pair of an input's values.
func quadratic(input string) time.Duration {
	n := time.Duration(len(strings.Fields(input)))
	return time.Millisecond + 10*n*n
}

func TestATimeOutLeadsToTheChartOfItsShape(t *testing.T) {
	u := coder(t)
	u.tab.Runner.Time = quadratic
	u.clicks(u.Judging.FindBug)
	shape := u.Judging.TimeOut().Recipe.Shape
	u.Judging.ChooseTimeOut()
	expect(t, u.Frame.Tab, frame.Speed)
	expect(t, u.Speed.Status, speed.NotStarted)
	u.tab.Wait(time.Minute)
	expect(t, u.Speed.Shape.Name+u.Slowness.Shape, shape+shape)
	expect(t, u.Speed.Status, speed.Finished)
	estimate := u.Slowness.Estimate()
	expect(t, estimate.Order == growth.Quadratic && estimate.Seconds > 390 && estimate.Seconds < 410 && u.Slowness.Solution.IsDropped, true)

	u.types("code", " ")
	expect(t, u.Slowness.IsOld(), true)
	u.ChooseShape("random")
	expect(t, len(u.Slowness.Solution.Times), 0)
}

func TestAnOwnProblemsSolutionIsTimedBesideItsReference(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("format", "n\na[n]\n1 <= n <= 5000\n1 <= a <= 9")
	u.tab.Runner.Time = quadratic
	u.clicks(func() { u.Frame.Show(frame.Speed) })
	expect(t, u.Slowness.Status, slowness.NotStarted)
	u.clicks(u.TimeSolution)
	expect(t, u.Slowness.Estimate().Order, growth.Quadratic)
	expect(t, len(u.Slowness.Reference.Times), len(u.Slowness.Sizes))
	expect(t, u.Speed.Status, speed.NotStarted)

	u.TimeSolution()
	u.tab.Step()
	u.clicks(u.StopTiming)
	expect(t, u.Slowness.Status, slowness.Stopped)
	u.Code.Clear()
	u.clicks(u.TimeSolution)
	expect(t, u.Slowness.Status, slowness.NoCode)
}
