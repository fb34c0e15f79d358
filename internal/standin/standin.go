// Package standin has Go functions stand in for users' programs, in tests.
package standin

import (
	"bytes"
	"fmt"
	"strconv"

	"upsolve/internal/judge"
	"upsolve/solver"
)

// Solution stands for a user's program. It calls spend for its work, which is how a test sees a
// time-out without a clock.
type Solution func(params []int, values []int32, spend func(steps int)) []int

const stepLimit = 50_000_000

// Runner fails on an input that the problem refuses.
func Runner(p *solver.Problem, solve Solution) judge.Runner {
	return func(call judge.Call) (result judge.Result, err error) {
		input := call.Input
		if invalid := p.Validate(input); invalid != nil {
			return result, fmt.Errorf("%.80q: %w", input, invalid)
		}
		defer func() {
			if cause := recover(); cause == judge.TimeOut {
				result.Verdict = judge.TimeOut
			} else if cause != nil {
				result.Verdict, result.Detail = judge.Crash, fmt.Sprint(cause)
			}
		}()
		in, spent := p.TestInput(solver.Test{Text: string(input)}), 0
		answer := solve(in.Params, in.Values, func(steps int) {
			if spent += steps; spent > stepLimit {
				panic(judge.TimeOut)
			}
		})
		var output []byte
		for _, number := range answer {
			output = append(strconv.AppendInt(output, int64(number), 10), ' ')
		}
		return judge.Result{Output: bytes.TrimSpace(output)}, nil
	}
}

// Right answers by the problem's first method.
func Right(p *solver.Problem) Solution {
	return func(params []int, values []int32, _ func(int)) (answer []int) {
		run := solver.Run{Input: solver.Input{Params: params, Values: values}}
		run.Solve(p.Methods[0])
		for _, number := range run.Answer {
			answer = append(answer, int(number))
		}
		return answer
	}
}
