package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func location(part string) string { return app.Window().Get("location").Get(part).String() }

func history() app.Value { return app.Window().Get("history") }

// Fragment implements address.History.
func (World) Fragment() string { return strings.TrimPrefix(location("hash"), "#") }

// SetFragment implements address.History.
func (World) SetFragment(fragment string) {
	address, _, _ := strings.Cut(location("href"), "#")
	if fragment != "" {
		address += "#" + fragment
	}
	history().Call("replaceState", history().Get("state"), "", address)
}

// State implements address.History.
func (World) State() string {
	if state := history().Get("state"); state.Type() == app.TypeString {
		return state.String()
	}
	return ""
}

// SetState implements address.History.
func (World) SetState(state string) { history().Call("replaceState", state, "") }

// Site implements page.World.
func (World) Site() string { return location("origin") + location("pathname") }

// OnNavigation calls follow whenever the page comes to another entry of the history. That may have
// the same fragment, so hashchange won't do.
func OnNavigation(follow func()) {
	app.Window().Call("addEventListener", "popstate", callback(func([]app.Value) { follow() }))
}

// SilenceRouter switches off go-app's router, which takes over links to files, misses some changes
// of the fragment and panics on others.
func SilenceRouter() {
	app.Window().Set("onpopstate", nil)
	app.Window().Set("onclick", nil)
}
