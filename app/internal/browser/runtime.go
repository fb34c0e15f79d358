package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
)

// runtime is web/judge/runner.js.
type runtime struct{}

// Runtime implements page.World.
func (World) Runtime() judging.Runtime { return runtime{} }

func callRunner(done func(app.Value), fail func(reason string), args ...any) {
	await(bridge().Call("runner", args...), func(value app.Value, ok bool) {
		if ok {
			done(value)
		} else {
			fail(optionalString(value.Get("message")))
		}
	})
}

func (runtime) IsAvailable() bool { return bridge().Get("hasPackages").Bool() }

func (runtime) MissingBytes(language judging.LanguageID, done func(bytes int)) {
	callRunner(func(bytes app.Value) { done(bytes.Int()) }, func(string) {}, "missingBytes", string(language))
}

func (runtime) Prepare(language judging.LanguageID, code text.Text, progress func(judging.Preparation), done func(judging.Prepared), fail func(string)) {
	// Never released: a download that was stopped may still report once more.
	report := callback(func(args []app.Value) {
		progress(judging.Preparation{Step: judging.Step(args[0].String()), Done: args[1].Int(), Total: args[2].Int()})
	})
	callRunner(func(reply app.Value) {
		done(judging.Prepared{Result: resultOf(reply), DependsOnWordSize: reply.Get("dependsOnWordSize").Truthy()})
	}, fail, "prepare", string(language), arrayOf(code), report)
}

func (runtime) Run(input text.Text, limit time.Duration, done func(judging.Run), fail func(string)) {
	callRunner(func(reply app.Value) {
		run := judging.Run{Result: resultOf(reply)}
		if output := reply.Get("output"); output.Truthy() {
			run.Printed = textOf(output)
		}
		done(run)
	}, fail, "run", arrayOf(input), limit.Milliseconds(), judge.MaxOutputBytes)
}

func (runtime) Stop() { callRunner(func(app.Value) {}, func(string) {}, "stop") }

func resultOf(reply app.Value) judge.Result {
	result := judge.Result{
		Verdict: judge.Verdict(optionalString(reply.Get("verdict"))),
		Limit:   judge.Limit(optionalString(reply.Get("limit"))),
		Detail:  optionalString(reply.Get("detail")),
		Errors:  []byte(optionalString(reply.Get("errors"))),
	}
	if ms := reply.Get("ms"); ms.Truthy() {
		result.Time = time.Duration(ms.Float() * float64(time.Millisecond))
	}
	return result
}
