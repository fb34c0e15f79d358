package main

import (
	"errors"
	"syscall/js"
	"time"

	"upsolve/app/internal/searcher"
	"upsolve/internal/judge"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/runfiles"
	"upsolve/internal/sheet"
)

// sandboxes implements searcher.Sandboxes with a Runs of web/judge/runs.js.
type sandboxes struct{ runs js.Value }

func connect() searcher.Sandboxes { return sandboxes{js.Global().Get("Runs").New()} }

var (
	newArray  = js.Global().Get("Uint8Array")
	newObject = js.Global().Get("Object")
)

func (s sandboxes) Run(call searcher.Call) (judge.Result, error) {
	reply, err := await(s.runs.Call("run", settingsOf(call), testOf(call)))
	if err != nil {
		return judge.Result{}, err
	}
	return settledResultOf(reply, call), nil
}

func (s sandboxes) RunBatch(calls []searcher.Call) (results []judge.Result, slow int, err error) {
	tests := make([]any, len(calls))
	for i, call := range calls {
		tests[i] = testOf(call)
	}
	reply, err := await(s.runs.Call("runBatch", settingsOf(calls[0]), tests))
	if err != nil {
		return nil, 0, err
	}
	read := func(run record) judge.Result { return settledResultOf(run, calls[0]) }
	return listOf(reply, "runs", read), int(reply.number("slow")), nil
}

// Pause relies on Go, which returns to JavaScript only when no goroutine can run.
func (s sandboxes) Pause() { _, _ = await(js.Global().Get("Promise").Call("resolve")) }

func (s sandboxes) Share() float64 { return s.runs.Call("share").Float() }

func (s sandboxes) Close() { _, _ = await(s.runs.Call("close")) } // it can't fail

func await(promise js.Value) (reply record, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply = record{args[0]}
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(record{args[0]}.text("message"))
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return reply, err
}

func settingsOf(call searcher.Call) map[string]any {
	settings := map[string]any{
		"handle": call.Program, "isSolution": call.Role == sheet.Solution, "mode": string(call.Mode),
		"limitMs": call.Time.Milliseconds(), "timeOutIsVerdict": call.TimeOutIsVerdict,
		"maxOutput": judge.MaxOutputBytes, "maxErrors": judge.MaxErrorBytes,
	}
	if call.Interactor != nil {
		settings["interactor"], settings["interactorMs"] = call.InteractorHandle, call.Interactor.Time.Milliseconds()
		// Beside an interactor in Python, no build of the solution may be in the problem's sandbox.
		settings["isSolution"] = call.Role != sheet.Reference
	}
	return settings
}

func testOf(call searcher.Call) js.Value {
	test := newObject.New()
	if plan := call.Plan; plan != nil {
		call.Files = map[string][]byte{}
		for _, name := range plan.InputNames {
			call.Files[name] = call.Input
		}
		call.Input = plan.StandardInput(call.Input)
		test.Set("outputFile", plan.Output)
	}
	test.Set("input", arrayOf(call.Input))
	if len(call.Args) == 0 && len(call.Files) == 0 {
		return test
	}
	args, folder := []any{}, map[string]any{}
	for _, arg := range call.Args {
		args = append(args, arg)
	}
	for name, content := range call.Files {
		folder[name] = arrayOf(content)
	}
	test.Set("args", args)
	test.Set("folder", folder)
	return test
}

func arrayOf(data []byte) js.Value {
	array := newArray.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// record is an object of web/judge/messages.d.ts, in which a missing field stands for zero.
type record struct{ js.Value }

func (r record) text(field string) string {
	if value := r.Get(field); value.Truthy() {
		return value.String()
	}
	return ""
}

func (r record) number(field string) float64 {
	if value := r.Get(field); value.Truthy() {
		return value.Float()
	}
	return 0
}

func (r record) bytes(field string) []byte {
	array := r.Get(field)
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func listOf[T any](r record, field string, read func(record) T) (list []T) {
	items := r.Get(field)
	if !items.Truthy() {
		return nil
	}
	for i := range items.Length() {
		list = append(list, read(record{items.Index(i)}))
	}
	return list
}

func resultOf(r record) judge.Result {
	result := judge.Result{
		Verdict:      judge.Verdict(r.text("verdict")),
		Output:       r.bytes("output"),
		Errors:       r.bytes("errors"),
		ErrorsCut:    int(r.number("errorsCut")),
		Time:         max(time.Duration(r.number("ms")*float64(time.Millisecond)), 1), // a coarse clock may stand still
		Memory:       int64(r.number("memory")),
		WithGlobals:  int64(r.number("withGlobals")),
		WordSizeLine: int(r.number("wordSizeLine")),
		TriedFiles:   r.Get("triedFiles").Truthy(),
		SlowLines: listOf(r, "slowLines", func(s record) judge.SlowLine {
			return judge.SlowLine{Line: int(s.number("line")), Percent: int(s.number("percent"))}
		}),
	}
	if result.Verdict != "" {
		readEnding(r, &result)
	}
	return result
}

// settledResultOf adds the dialogue, or holds the run to a judge's files, if the call has either.
func settledResultOf(r record, call searcher.Call) judge.Result {
	result, plan := resultOf(r), call.Plan
	if call.Interactor != nil {
		result.Dialogue = dialogueOf(record{r.Get("dialogue")})
	}
	if plan == nil {
		return result
	}
	result.TriedFiles = false
	if l := (record{r.Get("left")}); l.Truthy() { // and so the run wasn't ended from outside
		left := runfiles.Left{
			HasReadInput: l.Get("hasReadInput").Truthy(), Names: listOf(l, "names", record.String),
			Output: l.bytes("output"),
		}
		plan.TakeOutput(&result, left)
		result.TriedFiles = plan.TriedOtherFiles(&result, left)
	}
	return result
}

// readEnding adds what only a run that has ended badly has.
func readEnding(r record, result *judge.Result) {
	result.Limit, result.Detail, result.Line = judge.Limit(r.text("limit")), r.text("detail"), int(r.number("line"))
	result.ExitStatus = int(r.number("exitStatus"))
	result.FailedAssertion = r.Get("failedAssertion").Truthy()
	if f := (record{r.Get("fault")}); f.Truthy() {
		result.Fault = &judge.Fault{Kind: judge.FaultKind(f.text("kind"))}
	}
	if e := (record{r.Get("evidence")}); e.Truthy() {
		diagnose.InBrowser(result, diagnose.Evidence{
			Check: e.text("check"), Report: e.text("report"), Values: listOf(e, "values", record.String),
			Address: uint32(e.number("address")), Array: e.text("array"),
			Text: e.text("text"), Column: int(e.number("column")), IsDirect: e.Get("isDirect").Truthy(),
			IsLongNarrow: e.Get("isLongNarrow").Truthy(),
			Exception:    e.text("exception"),
			Within:       e.text("within"), IsInHeader: e.Get("isInHeader").Truthy(),
		})
	}
}
