package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/running"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

// runtime is a lane of web/judge/runner.js.
type runtime struct{ lane string }

// Runtime implements page.World.
func (World) Runtime(lane string) running.Runtime { return runtime{lane} }

// hasPrepared keeps the runner's script out of a visit that runs no code.
var hasPrepared bool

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

func (runtime) PendingDownload(id language.ID, done func(running.Download)) {
	callRunner(func(reply app.Value) {
		done(running.Download{Bytes: reply.Get("bytes").Int(), IsKept: reply.Get("isKept").Bool(), WorksOffline: reply.Get("worksOffline").Bool()})
	}, func(string) {}, "pendingDownload", string(id))
}

func (r runtime) Prepare(program running.Program, progress func(running.Preparation), done func(running.Prepared), fail func(string)) {
	hasPrepared = true
	// Never released: a download that was stopped may still report once more.
	report := callback(func(args []app.Value) {
		progress(running.Preparation{
			Step: running.Step(args[0].String()), Done: args[1].Int(), Total: args[2].Int(), IsSlow: args[3].Bool(),
		})
	})
	wanted := placeOf(program)
	wanted["role"], wanted["source"] = string(program.Role), arrayOf(program.Code)
	wanted["memoryLimit"], wanted["wantsChecks"] = program.MemoryLimit, program.WantsChecks
	wanted["isOnWindows"], wanted["isOnCPython"] = program.IsOnWindows, program.IsOnCPython
	wanted["defines"], wanted["isLocal"] = program.Defines, program.IsLocal
	if program.Language == language.Cpp {
		wanted["wide"] = source.WithWideLong(program.Code.String())
	}
	if program.Library != nil {
		var items []any
		for _, item := range (*program.Library)[program.Language] {
			items = append(items, arrayOf(item))
		}
		wanted["items"], wanted["widen"] = items, widen
	}
	callRunner(func(reply app.Value) { done(preparedOf(reply, program)) }, fail, "prepare", r.lane, wanted, report)
}

// widen is for the headers of the library that a program turns out to include.
var widen = app.FuncOf(func(_ app.Value, args []app.Value) any { return source.WithWideLong(args[0].String()) })

// placeOf returns a Place of web/judge/sandboxes.js.
func placeOf(program running.Program) map[string]any {
	return map[string]any{
		"language": string(program.Language), "isSolution": program.Role == sheet.Solution, "tenant": program.Tenant,
	}
}

func (r runtime) WarmUp(program running.Program) {
	hasPrepared = hasPrepared || program.Language == language.Cpp && r.IsAvailable()
	tellRunner("warmUp", placeOf(program))
}

func tellRunner(args ...any) {
	if hasPrepared {
		callRunner(func(app.Value) {}, func(string) {}, args...)
	}
}

func (r runtime) Stop(isUrgent bool) { tellRunner("stop", r.lane, isUrgent) }

func (runtime) Forget() { tellRunner("forget") }

// record is an object of web/judge/messages.d.ts, in which a missing field stands for zero.
type record struct{ app.Value }

func (r record) text(field string) string { return optionalString(r.Get(field)) }

func (r record) number(field string) float64 {
	if !r.Get(field).Truthy() {
		return 0
	}
	return r.Get(field).Float()
}

func (r record) line() int { return int(r.number("line")) }

func listOf[T any](r record, field string, read func(record) T) (list []T) {
	items := r.Get(field)
	for i := 0; items.Truthy() && i < items.Length(); i++ {
		list = append(list, read(record{items.Index(i)}))
	}
	return list
}

func preparedOf(reply app.Value, program running.Program) running.Prepared {
	r := record{reply}
	prepared := running.Prepared{
		Handle:           int(r.number("handle")),
		HasChecks:        r.Get("hasChecks").Truthy(),
		HasLongInLibrary: r.Get("hasLongInLibrary").Truthy(),
		Warnings:         language.Warnings(r.text("warnings"), "solution.cpp"),
		Rewrites: listOf(r, "rewrites", func(w record) running.Rewrite {
			return running.Rewrite{Line: w.line(), Before: w.text("before"), After: w.text("after")}
		}),
	}
	prepared.Verdict, prepared.Limit = judge.Verdict(r.text("verdict")), judge.Limit(r.text("limit"))
	prepared.Line = r.line()
	if errors := r.Get("errors"); errors.Truthy() {
		prepared.Errors = textOf(errors).Bytes()
	}
	cpp := language.FindInPage(language.Cpp)
	if header := (record{r.Get("missing")}); header.Truthy() {
		cpp.ExplainMissing(&prepared.Result, header.text("name"), header.Get("isQuoted").Truthy())
	}
	if program.Language == language.Cpp && prepared.Verdict == judge.CompileError {
		code := source.WithoutComments(program.Code.String(), language.Cpp)
		cpp.ExplainGuarded(&prepared.Result, code, strings.Fields(r.text("found"))...)
	}
	return prepared
}
