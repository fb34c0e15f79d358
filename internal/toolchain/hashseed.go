package toolchain

import (
	"fmt"
	"slices"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

// maySeeHashes reports whether Python code may have a set, or call hash. A wrong yes costs only time.
func maySeeHashes(code string) bool {
	return pattern.Matches(`\b(set|frozenset|hash|__hash__|keys|items)\b|\{[^}]|\{\s`, code)
}

// HashSeedOf returns a PYTHONHASHSEED that repeats a failed run, if another gives a different run. Otherwise it is 0.
func (p *Program) HashSeedOf(input []byte, failed *judge.Result) (int, error) {
	const mostSeeds = 24
	if !p.maySeeHashes || failed.IsOfPyPy || failed.Dialogue != nil {
		return 0, nil
	}
	var err error
	repeats := func(seed int) bool {
		if err != nil {
			return false
		}
		var r judge.Result
		b := p.plain
		b.env = append(slices.Clip(b.env), fmt.Sprint("PYTHONHASHSEED=", seed))
		r, err = p.runBuild(b, judge.Call{Input: input, Mode: judge.Timed})
		endsAlike := (r.Verdict == judge.Crash) == (failed.Verdict == judge.Crash)
		return endsAlike && string(r.Output) == string(failed.Output)
	}
	seeds := map[bool]int{} // by whether it repeats
	for seed := 1; seed <= mostSeeds && len(seeds) < 2; seed++ {
		seeds[repeats(seed)] = seed
	}
	if len(seeds) < 2 {
		return 0, err
	}
	const confirmations = 5 // since random numbers would also make runs differ
	for range confirmations {
		if !repeats(seeds[true]) || repeats(seeds[false]) {
			return 0, err
		}
	}
	return seeds[true], err
}
