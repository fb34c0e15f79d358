//go:build linux

package toolchain

import (
	"cmp"
	"testing"

	"upsolve/internal/judge"
)

func BenchmarkRun(b *testing.B) {
	const cpp = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }"
	const bare = "print(input(), end='')"
	const python = "import bisect, collections, decimal, fractions, functools, heapq, itertools, math, random, re, typing\n" + bare
	warm, warmChecked := judge.Call{MayBeWarm: true}, judge.Call{Mode: judge.Checked, MayBeWarm: true}
	for _, c := range []struct {
		title, name, code string
		call              judge.Call
	}{
		{"C", "a.c", "#include <stdio.h>\nint main(void) { putchar(getchar()); }", judge.Call{}},
		{"C++", "a.cpp", cpp, judge.Call{}},
		{"warm C++", "a.cpp", cpp, warm},
		{"checked C++", "a.cpp", cpp, judge.Call{Mode: judge.Checked}},
		{"warm checked C++", "a.cpp", cpp, warmChecked},
		{"C++ with files", "a.cpp", cpp, judge.Call{Files: map[string][]byte{"input": {1}, "output": {2}, "answer": {3}}}},
		{"bare Python", "a.py", bare, judge.Call{}},
		{"warm bare Python", "a.py", bare, warm},
		{"Python", "a.py", python, judge.Call{}},
		{"warm Python", "a.py", python, warm},
		{"warm bare Python with work at exit", "a.py", bare + "\nimport atexit\natexit.register(int)", warm},
	} {
		b.Run(c.title, func(b *testing.B) {
			s := buildWith(b, c.name, c.code, Options{WithChecks: c.call.Mode == judge.Checked})
			c.call.Input, c.call.Mode = []byte("7"), cmp.Or(c.call.Mode, judge.Timed)
			s.call(b, c.call)
			for b.Loop() {
				r := s.call(b, c.call)
				if string(r.Output) != "7" {
					b.Fatalf("%+v", r)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "runs/s")
		})
	}
}
