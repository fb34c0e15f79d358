package language

import (
	"strings"
	"testing"

	"upsolve/internal/judge"
)

func TestOnlyAMisspeltStandardNameIsTheProgramsFault(t *testing.T) {
	for file, c := range map[string]struct{ libraries, slips string }{
		"a.py": {
			"atcoder numba numpy networkx sympy mpmath more_itertools sortedcontainers pypyjit scipy.stats",
			"colections=collections itertool=itertools mtah=math Queue=queue collections.deque=collections",
		},
		"a.cpp": {
			`atcoder/all boost/rational.hpp bits/stdc++.h Bits\stdc++.h Math.h intrin.h conio.h gmp.h testlib.h print`,
			"iostrem=iostream iostream.h=iostream stdio=cstdio bits/stdc++=bits/stdc++.h algorihm=algorithm",
		},
		"a.java": {"javafx.util org.apache.commons.math3", "java.utl=java.util java.maths=java.math"},
		"a.go":   {"github.com/emirpasic/gods slices iter", "ftm=fmt buffio=bufio"},
	} {
		for name := range strings.FieldsSeq(c.libraries + " " + c.slips) {
			name, meant, isSlip := strings.Cut(name, "=")
			r := judge.Result{Verdict: judge.Crash}
			OfFile(file).ExplainMissing(&r, name, false)
			isExcused := r.Verdict == judge.RuntimeLimit && r.Limit == judge.MissingLibrary && r.Detail == name
			if r.Meant != meant || isExcused == isSlip {
				t.Errorf("%s: %s: %+v", file, name, r)
			}
		}
	}
}
