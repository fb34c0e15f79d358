package sport

import "upsolve/solver"

const factWrongCount = "wrong-count"

func check(_ *solver.Input, answer, output []int32) (faults []solver.Fact, differs int) {
	for i := range min(len(answer), len(output)) {
		if answer[i] != output[i] {
			return []solver.Fact{solver.NewFact(factWrongCount, i+1, int(answer[i]), int(output[i]))}, i + 1
		}
	}
	if len(output) < len(answer) {
		return nil, len(output) + 1
	}
	return nil, 0
}
