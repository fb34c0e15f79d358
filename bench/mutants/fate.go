//go:build !js

package main

import (
	"errors"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/solver"
)

// fate is the first part of the judging that a program fails.
type fate int

const (
	killedBySmall fate = iota
	killedByLargeFixed
	killedByLargeRandom
	survived
)

var errKilled = errors.New("the program has failed a test")

func fateOf(builtIn *solver.Problem, p program, code string, seed uint32) fate {
	outcome, isPastSmall := survived, false
	options := search.Defaults()
	options.Seed, options.ShrinkBudget, options.Source = seed, 0, []byte(code)
	options.Progress = func(progress judge.Progress) {
		isPastSmall = isPastSmall || progress.Stage == judge.RandomTests
	}
	options.Found = func(f *judge.Failure, _ bool) {
		switch {
		case outcome != survived:
		case f.Source == judge.LargeRandom:
			outcome = killedByLargeRandom
		case f.Source == judge.Fixed && isPastSmall:
			outcome = killedByLargeFixed
		default:
			outcome = killedBySmall
		}
	}
	_, err := search.Run(problem.BuiltIn(builtIn), func(call judge.Call) (judge.Result, error) {
		if outcome != survived {
			return judge.Result{}, errKilled
		}
		return p.run(call.Input)
	}, options)
	if !errors.Is(err, errKilled) {
		check(err)
	}
	return outcome
}
