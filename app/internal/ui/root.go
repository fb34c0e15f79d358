// Package ui shows the page's state with go-app. A view is a function of the language and of the
// machine that it shows; where it holds another machine's view, it is given that ready-made.
//
// go-app matches children by position, and a text area that it mounts again loses its text. So
// whatever comes and goes stands last among its siblings, or in a wrapper that is always there.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/page"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// Run starts the page in the browser.
func Run() {
	var world browser.World
	// go-app panics on a fragment such as "#100%", so it starts without one.
	fragment := world.Fragment()
	world.SetFragment("")
	// Whatever the path is, it is ours. A pattern would link a regular expression compiler.
	app.Route(app.Window().URL().Path, func() app.Composer {
		browser.SilenceRouter()
		world.SetFragment(fragment)
		early := browser.ReadEarly()
		return &root{page: page.New(world, early.Lang, early.Problem), early: early}
	})
	app.RunWhenOnBrowser()
}

// Prerender returns the page's HTML as it stands until the wasm has arrived.
func Prerender(lang wording.Lang, p *solver.Problem) string {
	return app.HTMLString(pageView(page.New(browser.World{}, lang, p), true))
}

// root renders the whole page after each event.
type root struct {
	app.Compo
	page  *page.Page
	early browser.Early
}

func (r *root) OnMount(ctx app.Context) {
	p := r.page
	browser.Attach(ctx)
	browser.ConnectBox(p.Fields.Input, nil)
	browser.ConnectBox(p.Fields.Output, nil)
	run := func(isShifted bool) {
		p.Frame.Show(frame.Judge)
		if isShifted {
			p.Judging.RunOnInput()
		} else {
			p.Judging.FindBug()
		}
	}
	for _, f := range append(p.Own.AllFields(), p.Code) {
		browser.ConnectBox(f, run)
	}
	browser.OnPaste(p.Own.Fields[sheet.Statement], p.Own.StatementPasted)
	p.Start()
	hasInput := r.early.CarryOver(p.Fields.Input)
	if hasInput {
		p.Address.ForgetEntry()
	}
	p.Address.Follow()
	browser.OnNavigation(p.Address.Follow)
	browser.WorkOffline(p.Frame.OfferUpdate)
}

func (r *root) Render() app.UI { return pageView(r.page, false) }
