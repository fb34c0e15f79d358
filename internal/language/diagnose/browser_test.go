package diagnose

import (
	"reflect"
	"strings"
	"testing"

	"upsolve/internal/judge"
)

// inBrowser completes a result on line 1. A "^" in the evidence's text marks its column.
func inBrowser(r judge.Result, e Evidence) judge.Result {
	e.Column, e.Text = strings.Index(e.Text, "^")+1, strings.Replace(e.Text, "^", "", 1)
	r.Line = 1
	InBrowser(&r, e)
	return r
}

func expectFault(t *testing.T, e Evidence, want judge.Fault) {
	t.Helper()
	r := inBrowser(judge.Result{Verdict: judge.Faulty}, e)
	if r.Verdict != judge.Faulty || r.Line != 1 || !reflect.DeepEqual(r.Fault, &want) {
		t.Errorf("%+v: got %s on line %d, %+v; want %+v", e, r.Verdict, r.Line, r.Fault, want)
	}
}

func undefined(report string) Evidence {
	return Evidence{Check: "undefined", Report: report, IsDirect: true}
}

func TestArithmeticFaultsKeepTheirOperands(t *testing.T) {
	const least = "-170141183460469231731687303715884105728"
	for report, want := range map[string]judge.Fault{
		"signed integer overflow: 2000000000 * -2 cannot be represented in type 'int'": {
			Kind: judge.Overflow, Type: "int", Operator: "*", Values: []string{"2000000000", "-2"},
		},
		"negation of " + least + " cannot be represented in type '__int128'": {
			Kind: judge.Overflow, Type: "__int128", Operator: "-", Values: []string{least},
		},
		"division of -2147483648 by -1 cannot be represented in type 'int'": {
			Kind: judge.Overflow, Type: "int", Operator: "/", Values: []string{"-2147483648", "-1"},
		},
		"shift exponent 64 is out of range for type 'long'": {Kind: judge.Shift, Type: "long", Values: []string{"64"}},
		"shift exponent -1 is out of range for type 'long'": {Kind: judge.Shift, Type: "long", Values: []string{"-1"}},
		"division by zero": {Kind: judge.DivisionByZero},
	} {
		expectFault(t, undefined(report), want)
	}
}

func TestWhatAJudgeMayAllowIsNotBlamed(t *testing.T) {
	for report, want := range map[string]judge.Limit{
		"signed integer overflow: 2000000000 * 2 cannot be represented in type 'long'": judge.WordSize,
		"shift exponent 63 is out of range for type 'unsigned long'":                   judge.WordSize,
		"a check that is not known": judge.Library,
	} {
		r := inBrowser(judge.Result{Verdict: judge.Faulty}, undefined(report))
		if r.Verdict != judge.RuntimeLimit || r.Limit != want || r.Fault != nil {
			t.Errorf("%s: got %+v", report, r)
		}
	}
}

func TestAFaultInsideACallNamesNothingOfTheLine(t *testing.T) {
	e := undefined("index 5 out of bounds for type 'int[5]'")
	e.Text, e.IsDirect = "^a[i].add(x);", false
	expectFault(t, e, judge.Fault{Kind: judge.Index, Values: []string{"5", "5"}, IsInCall: true})
	e = undefined("negation of -2147483648 cannot be represented in type 'int'")
	negation := judge.Fault{Kind: judge.Overflow, Type: "int", Operator: "-", Values: []string{"-2147483648"}}
	for e.Text, negation.IsInCall = range map[string]bool{"^abs(x)": true, "abs(x ^- y)": true, "abs(^-x)": false} {
		expectFault(t, e, negation)
	}
}

func TestTheArrayIsNamedAsTheLineNamesIt(t *testing.T) {
	five := []string{"5", "5"}
	e := undefined("index 5 out of bounds for type 'int[5]'")
	for text, name := range map[string]string{
		`f("я"), cnt[^t.a[i]]++;`: "t.a", `^счёт[i] = s["]"];`: "счёт", "v.back().^a[i] = 1;": "a", "^*p = a[0];": "",
	} {
		e.Text = text
		expectFault(t, e, judge.Fault{Kind: judge.Index, Name: name, Values: five})
	}
	e = Evidence{Check: "address", Address: nearNull, Values: five, IsDirect: true}
	for _, e.Text = range []string{"cnt[a[i]] ^+= 1;", "^++cnt[a[i]];", "x = ^cnt[a["} {
		expectFault(t, e, judge.Fault{Kind: judge.Index, Name: "cnt", Values: five})
	}
}

func TestAnAddressGivesAnIndexOnlyForAPlainSubscript(t *testing.T) {
	e := Evidence{Check: "address", Address: nearNull, Values: []string{"5", "5"}}
	e.Text, e.IsDirect = "grid[i][j]^++;", true
	expectFault(t, e, judge.Fault{Kind: judge.Index, Name: "grid"})
	e.Text, e.IsDirect = "^g[u].push_back(v);", false
	expectFault(t, e, judge.Fault{Kind: judge.Index, IsInCall: true})
	e.Array = "pool"
	expectFault(t, e, judge.Fault{Kind: judge.Index, Name: "pool", IsInCall: true})
}

func TestANullPointerWithinTheLibraryIsTheUsersIterator(t *testing.T) {
	expectFault(t, undefined("use of a null pointer"), judge.Fault{Kind: judge.Null})
	expectFault(t, Evidence{Check: "address", Address: 8, IsDirect: true}, judge.Fault{Kind: judge.Null})
	expectFault(t, Evidence{Check: "address", Address: 8}, judge.Fault{Kind: judge.BadIterator, IsInCall: true})
}

func TestTheLibrarysChecks(t *testing.T) {
	values := []string{"3", "2"}
	for report, want := range map[string]judge.Fault{
		"vector[] index out of bounds":                     {Kind: judge.Index, Name: "v", Values: values},
		"back() called on an empty vector":                 {Kind: judge.Empty, Name: "back"},
		"erase called with a non-dereferenceable iterator": {Kind: judge.BadIterator},
		"something else":                                   {Kind: judge.BadAccess},
	} {
		expectFault(t, Evidence{Check: "container", Report: report, Values: values, Text: "^v[3];"}, want)
	}
}

func TestOnlyAnAbortInTheLibraryHasALine(t *testing.T) {
	for isDirect, line := range map[bool]int{false: 1, true: 0} {
		aborted := judge.Result{Verdict: judge.Crash, Fault: &judge.Fault{Kind: judge.Abort}}
		r := inBrowser(aborted, Evidence{IsDirect: isDirect})
		if r.Verdict != judge.Crash || r.Line != line {
			t.Errorf("direct: %v: got %+v", isDirect, r)
		}
	}
}

func TestPythonsEndings(t *testing.T) {
	limit := func(limit judge.Limit) judge.Result { return judge.Result{Verdict: judge.RuntimeLimit, Limit: limit} }
	overflow := &judge.Fault{Kind: judge.StackOverflow}
	crash := func(name string) judge.Result { return judge.Result{Verdict: judge.Crash, Detail: name} }
	for said, want := range map[string]judge.Result{
		"IndexError: no thread":   crash("IndexError"),
		"AssertionError: ":        {Verdict: judge.Crash, Detail: "AssertionError", FailedAssertion: true},
		"MemoryError: ":           {Verdict: judge.MemoryLimit},
		"RecursionError: maximum": {Verdict: judge.Crash, Detail: "RecursionError", Fault: overflow},

		"RecursionError: Stack overflow (used 9 kB)":               limit(judge.Recursion),
		"RuntimeError: can't start new thread":                     limit(judge.Threads),
		"OverflowError: Python int too large to convert to C long": limit(judge.WordSize),
		"OverflowError: math range error":                          crash("OverflowError"),
		"error: 'l' format requires a smaller number":              limit(judge.WordSize),

		"ModuleNotFoundError: No module named 'tkinter'": {
			Verdict: judge.RuntimeLimit, Limit: judge.MissingLibrary, Detail: "tkinter",
		},
		"ModuleNotFoundError: No module named 'maht'": {
			Verdict: judge.Crash, Detail: "ModuleNotFoundError", Meant: "math",
		},
	} {
		name, message, _ := strings.Cut(said, ": ")
		e := Evidence{Exception: name, Report: message}
		want.Line, want.HasTrace = 1, true
		if got := inBrowser(judge.Result{Verdict: judge.Crash}, e); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", said, got)
		}
	}
}

func TestEvidenceDoesNotOverturnAnotherVerdict(t *testing.T) {
	for _, e := range []Evidence{undefined("division by zero"), {Exception: "MemoryError"}} {
		r := inBrowser(judge.Result{Verdict: judge.TimeOut}, e)
		if !reflect.DeepEqual(r, judge.Result{Verdict: judge.TimeOut, Line: 1}) {
			t.Errorf("%+v: got %+v", e, r)
		}
	}
}
