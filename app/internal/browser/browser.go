// Package browser holds the page's calls into JavaScript. Its other half is web/bridge.js.
package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

var dispatch func(func())

// Attach makes every callback of this package run as an event of the component, which then renders.
func Attach(ctx app.Context) {
	dispatch = func(callback func()) { ctx.Dispatch(func(app.Context) { callback() }) }
}

// Dispatch runs callback as an event of the page. It is how a goroutine hands over its result.
func Dispatch(callback func()) { dispatch(callback) }

func bridge() app.Value { return app.Window().Get("upsolve") }

// Element finds an element by its id.
func Element(id string) app.Value { return app.Window().GetElementByID(id) }

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// callback wraps a function that JavaScript may call any number of times.
func callback(handle func(args []app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		dispatch(func() { handle(args) })
		return nil
	})
}

// Listen handles an event of the window for as long as the page lives.
func Listen(event string, handle func()) {
	app.Window().Call("addEventListener", event, callback(func([]app.Value) { handle() }))
}

// await calls done with the value of a promise, or with ok false and the reason it was rejected.
func await(promise app.Value, done func(value app.Value, ok bool)) {
	var resolved, rejected app.Func
	settle := func(ok bool) app.Func {
		return callback(func(args []app.Value) {
			resolved.Release()
			rejected.Release()
			done(args[0], ok)
		})
	}
	resolved, rejected = settle(true), settle(false)
	promise.Call("then", resolved, rejected)
}

// Language returns the tag of the language to show: the one chosen here before, or the browser's.
func Language() string { return bridge().Call("language").String() }

// Preference returns a small setting that was stored earlier, or "".
func Preference(name string) string { return bridge().Call("preference", name).String() }

// SetPreference stores a small setting, if the browser allows it.
func SetPreference(name, value string) { bridge().Call("setPreference", name, value) }

// WorkOffline installs the service worker, and calls onUpdate when a new version is ready.
func WorkOffline(onUpdate func()) {
	bridge().Call("workOffline", callback(func([]app.Value) { onUpdate() }))
}

// ApplyUpdate reloads the page as the new version.
func ApplyUpdate() { bridge().Call("applyUpdate") }
