package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/judge"
)

// Program compiles and runs the user's code through web/judge/runner.js. The zero value is ready.
type Program struct {
	// Failed is called when a runtime can't be downloaded or started.
	Failed func(reason string)

	stops int // whatever was asked for before a stop is not heard of again
}

// HasRuntimes reports whether the site was built with C++ and Python.
func HasRuntimes() bool {
	return app.IsClient && bridge().Get("hasPackages").Bool()
}

// MissingBytes tells done how much a language still has to download.
func MissingBytes(language string, done func(bytes int)) {
	await(bridge().Call("runner", "missingBytes", language), func(bytes app.Value, ok bool) {
		if ok {
			done(bytes.Int())
		}
	})
}

// Prepare downloads the language's runtime if need be, and compiles the code.
func (p *Program) Prepare(language string, code Text, progress func(stage string, done, total int), done func(judge.Result)) {
	stops := p.stops
	// Never released: a download that was stopped may still report once more.
	report := callback(func(args []app.Value) {
		if stops == p.stops {
			progress(args[0].String(), args[1].Int(), args[2].Int())
		}
	})
	p.call(func(result judge.Result, _ Text) { done(result) }, "prepare", language, code.js(), report)
}

// Run runs the prepared code. The output comes beside the result, not in it.
func (p *Program) Run(input Text, limit time.Duration, done func(result judge.Result, output Text)) {
	p.call(done, "run", input.js(), limit.Milliseconds(), judge.MaxOutputBytes)
}

// Stop ends a download, a compilation or a run.
func (p *Program) Stop() {
	p.stops++
	bridge().Call("runner", "stop")
}

func (p *Program) call(done func(judge.Result, Text), args ...any) {
	stops := p.stops
	await(bridge().Call("runner", args...), func(value app.Value, ok bool) {
		switch {
		case stops != p.stops:
		case !ok:
			p.Failed(optionalString(value.Get("message")))
		default:
			done(resultOf(value))
		}
	})
}

func resultOf(value app.Value) (result judge.Result, output Text) {
	result.Verdict = judge.Verdict(optionalString(value.Get("verdict")))
	result.Limit = judge.Limit(optionalString(value.Get("limit")))
	if value.Get("dependsOnWordSize").Truthy() {
		result.Limit = judge.WordSize
	}
	result.Detail, result.Errors = optionalString(value.Get("detail")), []byte(optionalString(value.Get("errors")))
	if ms := value.Get("ms"); ms.Truthy() {
		result.Time = time.Duration(ms.Float() * float64(time.Millisecond))
	}
	if array := value.Get("output"); array.Truthy() {
		output = textOf(array)
	}
	return result, output
}

func optionalString(value app.Value) string {
	if value.Truthy() {
		return value.String()
	}
	return ""
}
