package cuttingout

import "upsolve/solver"

const (
	factBadValue = "bad-value"
	factAbsent   = "absent"
	factRunsOut  = "runs-out"
)

// check accepts any array that can be cut out as often as the best one.
func check(in *solver.Input, _, output []int32) (faults []solver.Fact, differs int) {
	k, values := unpack(in)
	if len(output) != k {
		return nil, 0
	}
	var scratch solver.Scratch
	counts := countValues(values, &scratch)
	best := mostCopies(counts, k, &scratch)
	for _, value := range output {
		if value < 1 || value > solver.HardLimit {
			return []solver.Fact{solver.NewFact(factBadValue, int(value), max(solver.JudgeLimit, len(counts)-1))}, 0
		}
		if int(value) >= len(counts) || counts[value] == 0 {
			return []solver.Fact{solver.NewFact(factAbsent, best, int(value))}, int(value)
		}
	}

	copies := best
	for value, needed := range countValues(output, &scratch) {
		if needed > 0 && int(counts[value]/needed) < copies {
			copies, differs = int(counts[value]/needed), value
		}
	}
	if copies == best {
		return nil, 0
	}
	return []solver.Fact{solver.NewFact(factRunsOut, copies, best, differs)}, differs
}
