// Package picture draws the steps of an explanation, and the chart of the methods' speed.
package picture

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol"
	"upsolve/internal/wording"
	"upsolve/solver/cuttingout"
	"upsolve/solver/sport"
	"upsolve/solver/virtualmemory"
)

// Step is the picture of one step. It renders again only when one of its fields changes.
type Step struct {
	app.Compo
	Lang    wording.Lang
	Problem string
	Scene   string // as the worker marshalled it
	Differs int    // the page, type or value at which the user's output is wrong, or 0
}

// Render draws nothing for a problem without a picture.
func (s *Step) Render() app.UI {
	var panels []app.UI
	switch scene := []byte(s.Scene); s.Problem {
	case virtualmemory.Problem.ID:
		panels = drawVirtualMemory(s.Lang, protocol.Unmarshal[virtualmemory.Scene](scene), s.Differs)
	case sport.Problem.ID:
		panels = drawSport(s.Lang, protocol.Unmarshal[sport.Scene](scene), s.Differs)
	case cuttingout.Problem.ID:
		panels = drawCuttingOut(s.Lang, protocol.Unmarshal[cuttingout.Scene](scene), s.Differs)
	}
	return app.Div().Class("panels").Body(panels...)
}
