package telling

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/trace"
	"upsolve/internal/trace/wire"
	"upsolve/internal/wording"
)

func TestATraceIsToldStepByStep(t *testing.T) {
	two := wire.Value{Kind: wire.Plain, Text: "2", IsChanged: true}
	view := NewTraceView(&trace.Trace{Wrong: 3, WrongWord: judge.Span{Start: 2, End: 4}, Crash: -1, Steps: []trace.Step{
		{Number: 1, Line: 5},
		{
			Number: 2, Line: 1, Depth: 1, Calls: []trace.Call{{Name: "f", Depth: 1, Line: 1}},
			Changes: []trace.Change{{Name: "n", Depth: 1, Value: two, IsNew: true}},
		},
		{Number: 3, Line: 2, Depth: 1, Returns: &two},
		{Number: 4, Line: 5, Output: "1 2"},
		{Number: 5, Skipped: 21, Depth: 0, Output: "3" + strings.Repeat(" я", longestPiece)},
	}})
	for i, want := range []string{
		"Line 5.", "Line 1: enters f(n = 2).", "Line 2 has run: returns 2.",
		`Back on line 5: prints "1 2". The first wrong word is printed here.`, `21 steps are left out: prints "3 я`,
	} {
		if said := view.Steps[i].Narration[wording.English]; !strings.HasPrefix(said, want) {
			t.Errorf("got %q, want %q", said, want)
		}
	}
	last := view.Steps[4]
	wanted := []piece{{"1 ", false}, {"2", true}}
	if !slices.Equal(view.Steps[3].Output, wanted) || last.Output[0] != (piece{"3", true}) {
		t.Errorf("the wrong word isn't set apart: %v, %v", view.Steps[3].Output, last.Output[0])
	}
	if last.Number != 25 || len(last.Output[1].Text) > longestPiece+10 || len(view.Notes[wording.Russian]) != 1 {
		t.Errorf("the gap ends at %d, and the notes are %q", last.Number, view.Notes)
	}
	const want = `"calls":[{"name":"f(n = 2)","depth":1,"line":1}],` +
		`"changes":[{"name":"n","depth":1,"value":{"kind":"plain","text":"2","isChanged":true}}]`
	if text, err := json.Marshal(view.Steps[1]); err != nil || !strings.Contains(string(text), want) {
		t.Errorf("%s, %v", text, err)
	}
}

func TestALineThatHangsIsNotSaidToHaveRun(t *testing.T) {
	view := NewTraceView(&trace.Trace{Wrong: -1, Crash: -1, Ending: trace.Cut, Steps: []trace.Step{{Line: 4}}})
	if said := view.Steps[0].Narration[wording.English]; said != "Line 4. The program is stopped here." {
		t.Error(said)
	}
}
