package solver

import (
	"reflect"
	"testing"
)

var formats = []Format{
	{Params: []Param{{Name: "n"}, {Name: "k", Max: "n", EndsLine: true}}, Count: "n"},
	{Params: []Param{{Name: "n", EndsLine: true}, {Name: "k", EndsLine: true}}, Count: "k", ValueMax: "n"},
}

var plainTexts = []string{
	"1 1\n5",
	"9 3\n1 22 333 4444 55555 199999 200000 8 9\n",
	"7 3\r\n1 2 3 2 4 3 1 \r\n\r\n",
	"6 1\n1 200001 2000000 4 300000 1000000\n",
	"300000\n5\n300000 1 299999 20 7\n",
	"\uFEFF3 1 \t\r\n1 200001 3\t\r\n \r\n",
	"300000 \r4\t\r300000 1 2 3 \r\r",
	"\r\n 300000\r\r\n\n  2 \r\n\t7  8",
	"12 2\r\n100000 100001 100002 100003 100004 2000000 100006 100007 100008 100009 100010 11\r\n",
}

func TestPlainTextsTakeTheFastPath(t *testing.T) {
	for _, text := range plainTexts {
		_, first := formats[0].readPlain(new(Input), []byte(text))
		if _, second := formats[1].readPlain(new(Input), []byte(text)); !first && !second {
			t.Errorf("%q", text)
		}
	}
}

func FuzzPlainAgreesWithForgiving(f *testing.F) {
	for _, text := range plainTexts {
		f.Add([]byte(text))
		for i := range len(text) {
			for _, other := range []string{"0", " ", "\n", "\r", "\r\n", "\t", "\uFEFF", ",5", "\xb5"} {
				f.Add([]byte(text[:i] + other + text[i+1:]))
			}
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, format := range formats {
			var run Run
			var want Input
			err := run.Read(&Problem{Format: format}, text)
			wantNotes, wantErr := format.readForgiving(&want, text)
			if !reflect.DeepEqual(err, wantErr) || !reflect.DeepEqual(run.Notes, wantNotes) || err == nil && !reflect.DeepEqual(run.Input, want) {
				t.Fatalf("%q:\n got %v, %v, %v\nwant %v, %v, %v", text, run.Input, run.Notes, err, want, wantNotes, wantErr)
			}
		}
	})
}

func TestRepeatsAllocateNothing(t *testing.T) {
	var run Run
	echo := Method{Solve: func(answer []int32, in *Input, scratch *Scratch) []int32 {
		return append(append(answer, scratch.Ints(3)...), in.Values...)
	}}
	for phase, work := range run.Phases(&Problem{Format: formats[0]}, []byte(plainTexts[1]), echo) {
		if allocations := testing.AllocsPerRun(10, work); allocations > 0 {
			t.Errorf("phase %d: %v allocations", phase, allocations)
		}
	}
}
