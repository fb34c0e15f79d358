package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upsolve/internal/ints"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

func TestVerdicts(t *testing.T) {
	inputs := map[string]string{"virtual-memory": "3 / 2 / 2 / 1 3", "sport": "2 2 1 / 1 1", "cutting-out": "15 2 / 1 2 1 1 1 2 1 1 2 1 2 1 1 1 1"}
	for _, c := range [][3]string{
		{"virtual-memory", "\ufeff1\r\n 3\t", "ok "},
		{"virtual-memory", "1\u00a03", "wrong-format line 1, column 2: a no-break space (U+00A0)"},
		{"virtual-memory", "1\v3", "wrong-format line 1, column 2: a vertical tab (U+000B)"},
		{"virtual-memory", "1 3\f", "wrong-format line 1, column 4: a form feed (U+000C)"},
		{"virtual-memory", "\xff\xfe1\x00 \x003\x00", "ok "},
		{"virtual-memory", "1 2", "wrong-answer page 3 is missing; page 2 is not in memory at the end"},
		{"virtual-memory", "1", "wrong-answer 2 numbers expected, 1 found; page 3 is missing"},
		{"virtual-memory", "1 1", "wrong-answer page 3 is missing; page 1 is printed twice"},
		{"virtual-memory", "3 1", "wrong-answer the pages are right, but must ascend: 1 comes after 3"},
		{"virtual-memory", "0 2", "wrong-answer there is no page 0"},
		{"sport", "2 1", "wrong-answer type 2: expected 0, found 1"},
		{"sport", "2 -1", "wrong-answer type 2: expected 0, found -1"},
		{"sport", "2 0 0", "wrong-answer 2 numbers expected, 3 found"},
		{"sport", "", "wrong-answer 2 numbers expected, 0 found"},
		{"sport", "4294967298 0", "wrong-answer line 1, column 1: 4294967298 is far outside"},
		{"sport", "[2, 0]", "wrong-format line 1, column 1: brackets in “[2,”"},
		{"sport", "2, 0", "wrong-format line 1, column 1: commas"},
		{"sport", "2 0\ndp[1]=2", "wrong-format line 2, column 1: “dp[1]=2” is not a number; debug text"},
		{"sport", "2.0 0", "wrong-format line 1, column 1: “2.0” is not written as a plain integer"},
		{"sport", "2 00", "wrong-format line 1, column 3: “00”"},
		{"cutting-out", "2 1", "wrong-answer your array can be cut 4 times and 5 is possible: value 2 runs out"},
		{"cutting-out", "1 7", "wrong-answer your array can be cut 0 times and 5 is possible: value 7 is not in the input"},
		{"cutting-out", "1 0", "wrong-answer 0 is not an allowed value"},
		{"cutting-out", "1 1 1", "wrong-answer 2 numbers expected, 3 found"},
	} {
		p := catalog.Find(c[0])
		verdict := solved(t, p, lines(inputs[c[0]])).Check(p, []byte(c[1]))
		if got := string(verdict.Outcome) + " " + wording.English.Reasons(p, verdict); !strings.HasPrefix(got, c[2]) {
			t.Errorf("%q:\n got %s\nwant %s", c[1], got, c[2])
		}
	}
}

func TestSampleAnswersAndLargeValuesAreAccepted(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		samples := p.Samples
		if p.ID == "cutting-out" {
			samples = append(slices.Clone(samples), solver.Sample{Input: "2 1 2000000 1", Answer: "2000000"})
		}
		for _, sample := range samples {
			if verdict := solved(t, p, []byte(sample.Input)).Check(p, []byte(sample.Answer)); verdict.Outcome != solver.Accepted {
				t.Errorf("%q: %+v", sample.Input, verdict)
			}
		}
	})
}

// The copies are cut out one by one here, as the statement has it.
func TestCuttingOutAcceptsExactlyTheBestArrays(t *testing.T) {
	p := catalog.Find("cutting-out")
	cuts := func(from, array []int32) int {
		for copies := 0; ; copies++ {
			for _, value := range array {
				i := slices.Index(from, value)
				if i < 0 {
					return copies
				}
				from = slices.Delete(slices.Clone(from), i, i+1)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		run := solved(t, p, p.Format.Append(nil, drawInput(t, p)))
		array := rapid.Permutation(run.Input.Values).Draw(t, "array")[:len(run.Answer)]
		got, best := cuts(run.Input.Values, array), cuts(run.Input.Values, run.Answer)
		if verdict := run.Check(p, ints.AppendLine(nil, array)); got > best || (verdict.Outcome == solver.Accepted) != (got == best) {
			t.Fatalf("%d copies against %d: %+v", got, best, verdict)
		}
	})
}

func TestValidate(t *testing.T) {
	p := catalog.Find("cutting-out")
	for name, data := range inputFiles(t, "accepted") {
		if err := p.Validate(data); (err == nil) != (name == "clean") {
			t.Errorf("%s: %v", name, err)
		}
	}
	for text, want := range map[string]string{
		"1 1\n1":        "line 2, column 2: the judge's layout has a line end here, and this has the end of the file",
		"1 1\r\n1\r\n":  "line 1, column 4: the judge's layout has a line end here, and this has a carriage return (U+000D)",
		"1  1\n1\n":     "line 1, column 3: the judge's layout has a digit here, and this has a space",
		"1 1\n1\n\n":    "line 3, column 1: the judge's layout has the end of the file here, and this has a line end",
		"1 1\n200001\n": "line 2, column 1: the first value is 200001, beyond the judge's limit of 200000",
	} {
		if got := wording.English.Diagnostic(p, p.Validate([]byte(text))); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}
