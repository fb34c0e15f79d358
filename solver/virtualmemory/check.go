package virtualmemory

import (
	"slices"

	"upsolve/solver"
)

const (
	factMissing     = "missing"
	factNotResident = "not-resident"
	factNoSuchPage  = "no-such-page"
	factRepeated    = "repeated"
	factUnordered   = "unordered"
)

func check(in *solver.Input, answer, output []int32) (faults []solver.Fact, differs int) {
	pages, _, _ := unpack(in)
	printed := make([]bool, pages+1)
	var surplus []solver.Fact
	for _, page := range output {
		if page < 1 || int(page) > pages {
			return []solver.Fact{solver.NewFact(factNoSuchPage, int(page), pages)}, 0
		}
		if _, isResident := slices.BinarySearch(answer, page); !isResident && surplus == nil {
			surplus, differs = []solver.Fact{solver.NewFact(factNotResident, int(page))}, int(page)
		} else if printed[page] && surplus == nil {
			surplus, differs = []solver.Fact{solver.NewFact(factRepeated, int(page))}, int(page)
		}
		printed[page] = true
	}
	if i := slices.IndexFunc(answer, func(page int32) bool { return !printed[page] }); i >= 0 {
		return append([]solver.Fact{solver.NewFact(factMissing, int(answer[i]))}, surplus...), int(answer[i])
	}
	for i := 1; i < len(output) && surplus == nil; i++ {
		if output[i] < output[i-1] {
			return []solver.Fact{solver.NewFact(factUnordered, int(output[i]), int(output[i-1]))}, int(output[i])
		}
	}
	return surplus, differs
}
