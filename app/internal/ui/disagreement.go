package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/text"
	"upsolve/internal/judge"
)

// bothOutputs shows a program's two outputs for one input.
func (v findingsView) bothOutputs(f *judge.Failure) app.UI {
	d, yours, other := f.Disagreement, v.Say("Your output"), v.OtherOutput(f.Disagreement.Kind)
	pair := div("pair", v.titled(yours, text.Of(f.Output)), v.titled(other, text.Of(d.Output)))
	if f.Difference != nil {
		pair = div("pair", v.around(yours, f.Output, f.Difference.Output), v.around(other, d.Output, d.Span))
	}
	return app.Div().ID("disagreement").DataSet("kind", string(d.Kind)).Body(
		pair, paragraph("quiet", v.WhereToLook(d.Kind)))
}
