package toolchain

import (
	"cmp"
	"context"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

// PyPyUse says when Python code runs on PyPy, if that is installed.
type PyPyUse int

// The uses.
const (
	NoPyPy     PyPyUse = iota
	PyPyIfSlow         // or short of memory, or if the code imports one of its modules
	PyPyFirst
)

const (
	pypyTool = "pypy3"
	// Once PyPy has proved quicker, CPython gets only this long where its own time doesn't matter.
	// That still pays on tiny inputs, since it starts far sooner.
	briefTry = 100 * time.Millisecond
)

// pypyTwin is the same source, built for PyPy when that is first needed.
type pypyTwin struct {
	build     func() *Program // nil if PyPy refuses the code
	built     *Program
	once      sync.Once
	isUseless atomic.Bool // it has failed to run the code
	isQuicker atomic.Bool // it has ended well on an input that CPython was too slow for
}

// newPyPyTwin returns nil if PyPy isn't installed.
func newPyPyTwin(ctx context.Context, path string, file []byte, options Options) *pypyTwin {
	if _, err := exec.LookPath(pypyTool); err != nil {
		return nil
	}
	twin := &pypyTwin{}
	options.PyPy, options.tool = NoPyPy, pypyTool
	twin.build = func() *Program {
		twin.once.Do(func() { twin.built, _ = buildText(ctx, path, file, options) })
		if twin.built == nil || twin.built.Refusal != nil {
			return nil
		}
		return twin.built
	}
	return twin
}

// run also reports whether the result says anything of the code: this PyPy may be older than
// a judge's, or lack a library.
func (t *pypyTwin) run(call judge.Call) (_ judge.Result, isTelling bool, err error) {
	program := t.build()
	if program == nil {
		t.isUseless.Store(true)
		return judge.Result{}, false, nil
	}
	result, err := program.Run(call)
	lacksFeature := result.Verdict == judge.RuntimeLimit ||
		result.Verdict == judge.Crash && pattern.Matches(`^(Attribute|Import|ModuleNotFound|Type)Error`, result.Detail)
	if lacksFeature && !t.isQuicker.Load() {
		t.isUseless.Store(true)
	}
	return result, !lacksFeature, err
}

func (t *pypyTwin) close() error {
	if t == nil {
		return nil
	}
	t.once.Do(func() {}) // waits for a build, and forbids a later one
	if t.built == nil {
		return nil
	}
	return t.built.Close()
}

// runOnEither runs Python code on the interpreter that suits the options and the code.
func (p *Program) runOnEither(call judge.Call) (judge.Result, error) {
	if p.options.PyPy == PyPyFirst {
		result, isTelling, err := p.pypy.run(call)
		if isTelling || err != nil {
			return result, err
		}
		return p.run(call)
	}
	limit, judges := cmp.Or(call.Time, p.options.Limits.Time), cmp.Or(p.options.JudgesTime, p.options.Limits.Time)
	isOnTrial, isQuicker, first := p.options.JudgesTime == 0, p.pypy.isQuicker.Load(), call
	first.Time = min(limit, judges)
	if p.pypy.isUseless.Load() {
		first.Time = limit
	} else if isQuicker && (call.MayBeWarm || !isOnTrial) {
		first.Time = min(limit, briefTry)
	}
	result, err := p.run(first)
	if err == nil && isOnTrial && !p.pypy.isUseless.Load() && p.isOverMemory(&result) {
		return p.askAboutMemory(call, result)
	}
	isSlow := result.Verdict == judge.TimeOut && call.Mode != judge.Unbuffered && (limit >= judges || isQuicker)
	if err != nil || !isSlow && !needsPyPy(&result) {
		return result, err
	}
	second := call
	if isSlow && !isOnTrial { // a brute force is slow on both
		second.Time = min(limit, 2*judges)
	}
	onPyPy, isTelling, err := p.pypy.run(second)
	hasHadItsTime := first.Time >= min(limit, judges) // CPython
	switch {
	case err != nil || isTelling && !isSlow:
		return onPyPy, err
	case isTelling && onPyPy.Verdict == "" && onPyPy.Memory <= p.options.Limits.Memory:
		p.pypy.isQuicker.Store(true)
		if first.Time >= judges && onPyPy.Time <= judges {
			onPyPy.Doubt = judge.Doubt{Kind: judge.Interpreter, Verdict: judge.TimeOut}
		}
		onPyPy.WasWarm = !hasHadItsTime // so that a failure is confirmed
		return onPyPy, nil
	case isOnTrial && hasHadItsTime && (onPyPy.Verdict == judge.TimeOut || onPyPy.Verdict == judge.TooBusy):
		return onPyPy, nil
	case isSlow && first.Time < limit: // some code is quicker on CPython
		result, err = p.run(call)
		result.IsOfPyPy = onPyPy.Verdict == judge.TimeOut && limit >= judges
	}
	return result, err
}

func (p *Program) isOverMemory(r *judge.Result) bool {
	return r.Verdict == judge.MemoryLimit || r.Verdict == "" && r.Memory > p.options.Limits.Memory
}

// askAboutMemory is for a run that took too much on CPython. PyPy's lists of numbers take a fraction of that.
func (p *Program) askAboutMemory(call judge.Call, onCPython judge.Result) (judge.Result, error) {
	onPyPy, isTelling, err := p.pypy.run(call)
	if !isTelling || onPyPy.Verdict != "" || p.isOverMemory(&onPyPy) {
		return onCPython, err
	}
	onPyPy.Doubt, onPyPy.Memory = judge.Doubt{Kind: judge.Interpreter, Verdict: judge.MemoryLimit}, onCPython.Memory
	return onPyPy, err
}

func needsPyPy(r *judge.Result) bool {
	return r.Verdict != "" && pattern.Matches(`No module named '(pypyjit|__pypy__)\b`, string(r.Errors))
}
