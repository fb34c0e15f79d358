package searcher

import (
	"reflect"
	"testing"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/sheet"
)

func TestBothBuildsOfASolutionGetTheJudgesFiles(t *testing.T) {
	p := &programs{pace: &pace{}, job: searching.Job{
		Sheet:  sheet.Sheet{{Name: sheet.InputFile, Text: "input.txt"}},
		Source: []byte(`long n; int main() { freopen("Input.txt", "r", stdin); }`),
	}}
	wide, narrow := p.planOf(sheet.Solution), p.planOf(searching.OnWindows)
	if wide == nil || !reflect.DeepEqual(narrow, wide) {
		t.Errorf("with a 32-bit long the plan is %+v, and otherwise %+v", narrow, wide)
	}
}
