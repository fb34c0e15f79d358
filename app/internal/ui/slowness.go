package ui

import (
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/slowness"
	"upsolve/app/internal/state/speed"
	"upsolve/internal/growth"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// slownessView says how the user's own program does at growing sizes.
type slownessView struct {
	wording.Lang
	m *slowness.Machine
}

func (v slownessView) series() (all []speed.Series) {
	if v.m.Sizes == nil {
		return nil
	}
	solution, reference := v.m.Solution, v.m.Reference
	solution.Name, reference.Name = v.Role(sheet.Solution), v.Role(sheet.Reference)
	if !v.m.Sheet.Has(sheet.Reference) {
		return []speed.Series{solution}
	}
	return []speed.Series{solution, reference}
}

func (v slownessView) status(obstacle string) string {
	switch v.m.Status {
	case slowness.NotStarted:
		return v.Say("“Time my solution” puts the code from Find my bug on the chart, and says how its time grows.")
	case slowness.NoCode:
		return v.Say("There is nothing to time: paste your solution under Find my bug first.")
	case slowness.NoProblem:
		return obstacle
	case slowness.NoFormat:
		return v.Say("Tests of growing sizes need a format; a generator alone can't make them.")
	case slowness.Running:
		if v.m.Preparation != nil {
			return preparationStatus(v.Lang, *v.m.Preparation)
		}
		return v.Say("Timing your solution…")
	case slowness.NotBuilt:
		return v.Say("Your solution doesn't compile here; Find my bug says why.")
	case slowness.Stopped:
		return v.Say("The timing of your solution was stopped; press “Time my solution” to start again.")
	case slowness.Failed:
		return runtimeFailure(v.Lang, v.m.Reason)
	case slowness.Finished:
		return ""
	default:
		return wording.Missing
	}
}

func (v slownessView) render(obstacle string) app.UI {
	m := v.m
	var parts []app.UI
	switch {
	case m.Broken != nil:
		parts = []app.UI{breakageView(v.Lang, m.Broken, m.Sheet, false)}
	case m.Status == slowness.Finished:
		parts = append([]app.UI{paragraph("message", v.growth())}, v.slowLines()...)
	default:
		parts = []app.UI{paragraph("message note", v.status(obstacle))}
	}
	return app.Div().ID("growth").Role("status").Body(app.Div().Body(parts...), when(m.IsOld(), func() app.UI {
		return paragraph("message warning", v.Say("The code has changed since it was timed."))
	}))
}

func (v slownessView) growth() string {
	m := v.m
	estimate, times, full := m.Estimate(), m.Solution.Times, m.FullSize
	said := v.Say("The points don't show how your solution's time grows.")
	if estimate.Order != growth.Unclear {
		said = v.Say("Your solution's time grows as about {0}.", orderName(v.Lang, estimate.Order))
	}
	switch {
	case len(times) > 0 && m.Sizes[len(times)-1] == full:
		said += v.Say(" At the full size, n = {0}, it took {1} here.", full, runTime(v.Lang, times[len(times)-1]))
	case estimate.Order != growth.Unclear:
		said += v.Say(" At the full size, n = {0}, that comes to about {1} here.",
			full, lasting(v.Lang, estimate.Seconds))
	case m.Solution.IsDropped:
		said += v.Say(" At n = {0} it was still running at the limit.", m.Sizes[len(times)])
	}
	if m.Sheet != nil {
		said += v.Say(" n is the length of the input's lists, or without long lists, its largest number.")
	}
	return said
}

func orderName(l wording.Lang, order growth.Order) string {
	switch order {
	case growth.Linear:
		return l.Say("n, or n log n")
	case growth.WithRoot:
		return "n√n"
	case growth.Quadratic:
		return "n²"
	case growth.Cubic:
		return "n³"
	default:
		return ""
	}
}

// lasting gives a long time in a unit that people use for it.
func lasting(l wording.Lang, seconds float64) string {
	const minute, hour, day, year = 60, 3600, 86_400, 31_557_600
	in := func(unit float64) int { return int(math.Round(min(seconds/unit, 1e15))) }
	switch {
	case seconds < 1:
		return runTime(l, time.Duration(seconds*float64(time.Second)))
	case seconds < 2*minute:
		return l.Say("{0} s", in(1))
	case seconds < 2*hour:
		return l.Say("{0} min", in(minute))
	case seconds < 2*day:
		return l.Say("{0} h", in(hour))
	case seconds < 2*year:
		return l.Say("{0} days", in(day))
	default:
		return l.Say("{0} years", in(year))
	}
}

func (v slownessView) slowLines() (parts []app.UI) {
	for _, slow := range v.m.SlowLines {
		parts = append(parts,
			paragraph("quiet", v.Say("About {0}% of the time goes to line {1}:", slow.Percent, slow.Line)),
			partLine(v.m.Program.Code.String(), slow.Line))
	}
	return parts
}

// endNote says why a line of the chart stops short, or is "".
func endNote(l wording.Lang, sizes []int, series speed.Series) string {
	if len(series.Times) == len(sizes) {
		return ""
	}
	switch n := sizes[len(series.Times)]; {
	case series.IsDropped:
		return l.Say("Too slow: {0} was stopped at n = {1}, after {2}.", series.Name, n, l.Duration(series.Limit))
	case series.EndedBy == judge.Skipped:
		return l.Say("{0}: no time from n = {1} on, since the format has no such input.", series.Name, n)
	case series.EndedBy != "":
		return l.Say("{0}: no time from n = {1} on ({2}).", series.Name, n, l.Verdict(series.EndedBy))
	default:
		return ""
	}
}
