package searcher

import (
	"maps"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// runsAhead has the runs that were made before the search asked for them. A trip to the page and back
// takes longer than a small test does, so one trip runs many. Each run is used once.
type runsAhead map[runKey]judge.Result

type runKey struct {
	role  sheet.Role
	limit time.Duration
	input string
}

// isRoutine is false for a call that confirms a failure, which must be a run of its own, and no more.
func isRoutine(call judge.Call) bool { return call.Mode == judge.Timed && call.MayBeWarm }

func (r runsAhead) take(role sheet.Role, call judge.Call) (judge.Result, bool) {
	if !isRoutine(call) {
		return judge.Result{}, false
	}
	key := runKey{role, call.Time, string(call.Input)}
	result, isThere := r[key]
	delete(r, key)
	return result, isThere
}

// wanted returns those of a call's next inputs that are worth a run now, and forgets runs that the search has passed.
func (r runsAhead) wanted(role sheet.Role, call judge.Call) (inputs [][]byte) {
	if !isRoutine(call) || len(call.Next) == 0 {
		return nil
	}
	maps.DeleteFunc(r, func(key runKey, _ judge.Result) bool {
		return key.role == role && !slices.ContainsFunc(call.Next, func(next []byte) bool { return string(next) == key.input })
	})
	// A solution may rightly hang on an input that the reference refuses.
	isAnswered := map[string]bool{}
	for key, result := range r {
		if key.role == sheet.Reference {
			isAnswered[key.input] = result.Verdict == ""
		}
	}
	for _, next := range call.Next {
		if _, hasRun := r[runKey{role, call.Time, string(next)}]; !hasRun && (role == sheet.Reference || isAnswered[string(next)]) {
			inputs = append(inputs, next)
		}
	}
	return inputs
}

func (r runsAhead) hasRunSolution(input []byte) bool {
	for key := range r {
		if key.role == sheet.Solution && key.input == string(input) {
			return true
		}
	}
	return false
}

// keep is given the runs on the first few of the inputs.
func (r runsAhead) keep(role sheet.Role, limit time.Duration, inputs [][]byte, results []judge.Result) {
	for i, result := range results {
		r[runKey{role, limit, string(inputs[i])}] = result
	}
}
