package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Fragment returns what follows "#" in the address, as it stands there.
func Fragment() string {
	return strings.TrimPrefix(app.Window().Get("location").Get("hash").String(), "#")
}

// SetFragment changes the address without adding to the history or raising an event.
func SetFragment(fragment string) {
	address, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	if fragment != "" {
		address += "#" + fragment
	}
	history := app.Window().Get("history")
	history.Call("replaceState", history.Get("state"), "", address)
}

// SilenceRouter switches off go-app's router, which takes over links to files, misses some changes
// of the fragment and panics on others.
func SilenceRouter() {
	app.Window().Set("onpopstate", nil)
	app.Window().Set("onclick", nil)
}

// Site returns the page's address without query and fragment.
func Site() string {
	location := app.Window().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// HistoryState returns what was stored with this entry of the history, or "".
func HistoryState() string {
	if state := app.Window().Get("history").Get("state"); state.Type() == app.TypeString {
		return state.String()
	}
	return ""
}

// SetHistoryState stores a text with this entry of the history.
func SetHistoryState(state string) {
	if state != HistoryState() { // Safari allows only so many calls a minute
		app.Window().Get("history").Call("replaceState", state, "")
	}
}
