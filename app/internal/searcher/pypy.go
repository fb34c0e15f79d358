package searcher

import (
	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

// importsPyPy reports whether Python code is written for PyPy. Many templates have the import commented out.
func importsPyPy(code []byte) bool {
	return pattern.Matches(`(?m)^[^#\n]*\b(import|from)\b[^#\n]*\bpypyjit\b`, string(code))
}

// withUnknownMemory doesn't blame code for the memory that CPython takes: PyPy's lists of numbers are far smaller.
func withUnknownMemory(run judge.Runner, limit int64) judge.Runner {
	return func(call judge.Call) (judge.Result, error) {
		result, err := run(call)
		if result.Verdict == judge.MemoryLimit || result.Memory > limit {
			result.Verdict, result.Limit, result.Fault, result.Detail = judge.RuntimeLimit, judge.LargeMemory, nil, ""
		}
		return result, err
	}
}
