package language

import (
	"slices"
	"testing"

	"upsolve/internal/judge"
)

func TestOnlyTheWarningsThatMeanABugAreKept(t *testing.T) {
	const said = `solution.cpp:3:9: warning: variable 'sum' is uninitialized when used here [-Wuninitialized]
solution.cpp:3:19: warning: variable 'sum' is uninitialized when used here [-Wuninitialized]
solution.cpp:4:1: warning: unused variable 'x' [-Wunused-variable]
solution.cpp:5:1: warning: ISO C++ forbids declaration of 'main' with no type [-Wreturn-type]
solution.cpp:6:1: warning: non-void function does not return a value [-Wreturn-type]
debug.h:2:1: warning: if statement has empty body [-Wempty-body]
/usr/include/sort.h:80:2: error: invalid operands to binary expression
solution.cpp:7:5: note: in instantiation of function template specialization`
	want := []judge.Warning{{Kind: judge.Uninitialised, Line: 3, Name: "sum"}, {Kind: judge.MissingReturn, Line: 6}}
	if got := Warnings(said, "solution.cpp"); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
