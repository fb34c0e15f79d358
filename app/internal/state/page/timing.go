package page

import (
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/slowness"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
)

// What the buttons of Speed do, which concern both the methods and the user's solution.

// TimeSolution times it on the chart's shape, or for an own problem, on the input that timed out.
func (p *Page) TimeSolution() {
	var model text.Text
	if slow := p.Judging.TimeOut(); slow != nil && p.Frame.IsOwn() && !p.Judging.IsOld {
		model = text.Of(slow.Input)
	}
	p.Judging.Stop()
	p.Slowness.Measure(p.Speed.Shape.Name, model)
}

// ChooseShape measures the methods on another shape, on which the solution's times don't hold.
func (p *Page) ChooseShape(name string) {
	p.Slowness.Forget()
	p.Speed.Choose(name)
}

// StopTiming stops both.
func (p *Page) StopTiming() {
	p.Slowness.Stop()
	p.Speed.Stop()
}

// explainTimeOut leads from a finding to the chart.
func (p *Page) explainTimeOut(slow *judge.Failure) {
	p.Slowness.Forget()
	if slow.Recipe != nil {
		p.Speed.Choose(slow.Recipe.Shape)
	}
	p.TimeSolution()
	p.Frame.ShowAndFocus(frame.Speed)
}

// The methods wait for the solution, so that neither slows the other.
func (p *Page) solutionTimingChanged() {
	if !p.Frame.IsOwn() {
		p.Speed.Hold(p.Slowness.Status == slowness.Running)
	}
}
