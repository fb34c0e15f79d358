package trace

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/trace/wire"
	"upsolve/solver"
)

// written makes a run's output: a part in braces is a record, and any other is printed.
func written(parts ...string) []byte {
	var output []byte
	for _, part := range parts {
		if strings.HasPrefix(part, "{") {
			part = "\x1e" + part + "\n"
		}
		output = append(output, part...)
	}
	return output
}

func step(number int) string { return fmt.Sprintf(`{"step":%d,"line":%d}`, number, number%7+1) }

func wrongAt(output string, start, end int) *judge.Failure {
	return &judge.Failure{
		Result:     judge.Result{Verdict: judge.WrongAnswer, Output: []byte(output)},
		Difference: &judge.Difference{Output: judge.Span{Start: start, End: end}},
	}
}

// replay answers each run with the next result, and returns the calls too.
func replay(t *testing.T, failure *judge.Failure, results ...judge.Result) (*Trace, []judge.Call) {
	t.Helper()
	var calls []judge.Call
	recorded, err := RecordWith(t.Context(), func(call judge.Call) (judge.Result, error) {
		calls = append(calls, call)
		if len(calls) > len(results) {
			return judge.Result{}, errors.New("it has run once too often")
		}
		return results[len(calls)-1], nil
	}, failure)
	if err != nil {
		t.Fatal(err)
	}
	return recorded, calls
}

func TestOutputBelongsToTheStepBeforeIt(t *testing.T) {
	output := written(step(1), "1 \x1e", step(2), "2", step(3), "3\n", `{"end":3}`)
	got, _ := replay(t, wrongAt("1 \x1e23\n", 3, 5), judge.Result{Output: output})
	if got.Wrong != 1 || got.Differs || got.Ending != Finished || got.Steps[0].Output != "1 \x1e" {
		t.Errorf("%+v", got)
	}
}

func TestAFloodOfMarksIsOutput(t *testing.T) {
	// A reader that looked for the line's end after each would take hours.
	flood := strings.Repeat("\x1e", 4<<20) + "\x1e{\"" + "\x1e{\"depth\":-1}\n"
	if got := read(written(step(1), flood, step(2))); len(got.steps) != 2 || got.steps[0].Output != flood {
		t.Errorf("got %d steps", len(got.steps))
	}
}

func TestAStrayWordIsTheWrongOne(t *testing.T) {
	failure := &judge.Failure{Result: judge.Result{Verdict: judge.WrongFormat, Output: []byte("1 debug")}}
	failure.Check.Flaw = &solver.Diagnostic{Start: 2, End: 7}
	got, _ := replay(t, failure, judge.Result{Output: written(step(1), "1 ", step(2), "debug", step(3))})
	if got.Wrong != 1 {
		t.Errorf("%+v", got)
	}
}

func TestACrashInTheMiddleOfARecordLeavesTheStepsSoFar(t *testing.T) {
	crash := judge.Result{Verdict: judge.Crash, Output: append(written(step(1), "7", step(2)), "\x1e{\"var"...)}
	got, _ := replay(t, &judge.Failure{Result: judge.Result{Verdict: judge.Crash}}, crash)
	if len(got.Steps) != 2 || got.Crash != 1 || got.Differs || got.Steps[1].Output != "" {
		t.Errorf("%+v", got)
	}
}

func TestAHangIsRepeatedInTheModeThatKeepsItsOutput(t *testing.T) {
	lost := judge.Result{Verdict: judge.TimeOut}
	kept := judge.Result{Verdict: judge.TimeOut, Output: written(step(1))}
	got, calls := replay(t, &judge.Failure{Result: lost}, lost, kept)
	if got.Ending != Cut || len(got.Steps) != 1 || calls[1].Mode != judge.Unbuffered {
		t.Errorf("%+v after %+v", got, calls)
	}
}

func TestASecondRunShowsTheWrongWord(t *testing.T) {
	const skip, end = `{"skip":true}`, `{"end":9000}`
	first := judge.Result{Output: written(step(1), skip, "1 ", `{"at":4000}`, "2 ", `{"at":5000}`, end)}
	second := judge.Result{Output: written(step(1), skip, "1 ", step(5000), "2 ", skip, end)}
	got, calls := replay(t, wrongAt("1 2 ", 2, 3), first, second)
	if got.Steps[got.Wrong].Number != 5000 || !slices.Equal(calls[1].Args, []string{"4700", "5020"}) {
		t.Errorf("%+v after %+v", got, calls)
	}
	if got.Steps[1].Skipped != 4998 || got.Steps[3].Skipped != 4000 {
		t.Errorf("the gaps are %+v", got.Steps)
	}
	got, _ = replay(t, wrongAt("1 2 ", 2, 3), first, judge.Result{Output: written(step(1), `{"end":1,"cut":true}`)})
	if got.Total != 9000 || got.Steps[got.Wrong].Skipped == 0 {
		t.Errorf("a worse second run has replaced the first: %+v", got)
	}
}

func TestARunThatDoesSomethingElseDiffers(t *testing.T) {
	for _, c := range []struct {
		verdict        judge.Verdict
		judged, traced string
		ending         Ending
		want           bool
	}{
		{judge.WrongAnswer, "1 2", "1 2", Finished, false},
		{judge.WrongAnswer, "1 2", "1 3", Finished, true},
		{judge.WrongAnswer, "1 2", "1", Finished, true},
		{judge.WrongAnswer, "1", "1 2", Finished, true},
		{judge.WrongAnswer, "1 2", "1", Cut, false},
		{judge.WrongAnswer, "1 2", "1 2", Crashed, true},
		{judge.Crash, "", "1", Crashed, false},
		{judge.Crash, "1", "1", Finished, true},
		{judge.RuntimeLimit, "", "", Crashed, false},
		{judge.TimeOut, "", "1", Cut, false},
		{judge.TimeOut, "2", "1", Cut, true},
	} {
		failure := &judge.Failure{Result: judge.Result{Verdict: c.verdict, Output: []byte(c.judged)}}
		if differs([]byte(c.traced), c.ending, failure) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestTheSmallestPartsAreMarked(t *testing.T) {
	list := func(items string) string { return `{"kind":"list","items":[` + items + `]}` }
	for _, c := range [][3]string{
		{`null`, `"1"`, `x = 1`},
		{list(`"1","2"`), list(`"1","2"`), ``},
		{list(`"1",null`), list(`"1","2","3"`), `x[1] = 2, x[2] = 3`},
		{list(`"1","2","3"`), list(`"2","3"`), `x = [2, 3]`},
		{list(list(`"0"`) + "," + list(`"0"`)), list(list(`"0"`) + "," + list(`"5"`)), `x[1][0] = 5`},
		{
			`{"kind":"list","items":["0","0"],"at":[0,70],"len":99}`,
			`{"kind":"list","items":["0","0","4"],"at":[0,70,80],"len":99}`, `x[80] = 4`,
		},
		{
			`{"kind":"map","keys":["2"],"items":["0"]}`,
			`{"kind":"map","keys":["1","2"],"items":[{"kind":"text","text":"a"},"0"]}`, `x[1] = "a"`,
		},
		{`{"kind":"list","items":["0"],"len":99}`, `{"kind":"list","items":["0","0","4","0"],"len":99}`, `x[2] = 4`},
		{
			`{"kind":"list","items":["0","7"],"at":[0,70],"len":99}`,
			`{"kind":"list","items":["0","3","0","7"],"at":[0,1,2,70],"len":99}`, `x[1] = 3`,
		},
		{`{"kind":"set","items":["2"]}`, `{"kind":"set","items":["1","2"]}`, `x = {1, 2}`},
		{`{"kind":"set","items":["2"],"len":50}`, `{"kind":"set","items":["2"],"len":51}`, `x = {2, …}`},
		{`{"kind":"struct","keys":["to"],"items":["1"]}`, `{"kind":"struct","keys":["to"],"items":["2"]}`, `x.to = 2`},
	} {
		var old, now wire.Value
		if err := errors.Join(json.Unmarshal([]byte(c[0]), &old), json.Unmarshal([]byte(c[1]), &now)); err != nil {
			t.Fatal(err)
		}
		var said []string
		for _, part := range (&Change{Name: "x", Value: marked(old, now, nil)}).Parts() {
			said = append(said, part.Name+" = "+Show(part.Value))
		}
		if got := strings.Join(said, ", "); got != c[2] {
			t.Errorf("from %s to %s: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}
