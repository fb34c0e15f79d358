// Package browser is the real world behind the interfaces of the page's state. Its other half is web/bridge.js.
package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// World is the browser. The zero value is ready, once Attach has been called.
type World struct{}

var dispatch func(func())

// Attach makes every callback of this package run as an event of the component, which then renders.
func Attach(ctx app.Context) {
	dispatch = func(callback func()) { ctx.Dispatch(func(app.Context) { callback() }) }
}

func bridge() app.Value { return app.Window().Get("upsolve") }

// Element finds an element by its id.
func Element(id string) app.Value { return app.Window().GetElementByID(id) }

func document() app.Value { return app.Window().Get("document") }

// callback wraps a function that JavaScript may call any number of times.
func callback(handle func(args []app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		dispatch(func() { handle(args) })
		return nil
	})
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

func optionalString(value app.Value) string {
	if value.Truthy() {
		return value.String()
	}
	return ""
}
