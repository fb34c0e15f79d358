package format_test

import (
	"flag"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/shrink"
	"upsolve/internal/need"
	"upsolve/internal/process"
)

var benchValues = flag.Int("values", model.FullSizeValues, "the size of BenchmarkAtTheLimit's inputs")

func largeFormats(t testing.TB) []txtar.File {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/limit.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func fullest(values int) generate.Size {
	return generate.Size{Length: model.MaxValues, Values: values, Reach: generate.Fully}
}

// BenchmarkAtTheLimit reports processor time for a value, which should grow little with -values.
func BenchmarkAtTheLimit(b *testing.B) {
	for _, file := range largeFormats(b) {
		b.Run(file.Name, func(b *testing.B) {
			f := parse(b, string(file.Data))
			g := generate.New(f, 1, generate.Hints{})
			var in *read.Input
			measure := func(name string, work func() (isDone bool)) {
				b.Run(name, func(b *testing.B) {
					start, done := process.OwnTime(), 0
					for b.Loop() {
						if work() {
							done++
						}
					}
					b.ReportMetric(float64(process.OwnTime()-start)/float64(b.N*in.Size), "cpu-ns/value")
					b.ReportMetric(float64(in.Size), "values")
					b.ReportMetric(float64(done)/float64(b.N), "done")
				})
			}
			measure("generate", func() bool {
				in = random(b, g, fullest(*benchValues))
				return true
			})
			if in == nil {
				in = random(b, g, fullest(*benchValues))
			}
			measure("validate", func() bool { return read.Validate(f, in.Text) == nil })
			measure("change", func() bool { return g.Mutate(in, nil) != nil })
			measure("scale", func() bool { return generate.Scaled(in, in.Scale()/2) != nil })
			measure("shrink", func() bool { return shrinksBelow(in, 2000) })
		})
	}
}

func shrinksBelow(in *read.Input, size int) (isBelow bool) {
	s := shrink.Shrinker{
		Fails: func(simpler *read.Input) bool {
			isBelow = isBelow || simpler.Size >= size/10 && simpler.Size < size
			return simpler.Size >= size/10
		},
		IsOver: func() bool { return isBelow },
	}
	s.Shrink(in)
	return isBelow
}

func TestEveryConstructFillsTheRoomAtTheFirstTry(t *testing.T) {
	const room = 10_000
	for _, file := range largeFormats(t) {
		in, _ := generate.New(parse(t, string(file.Data)), 1, generate.Hints{}).Attempt(fullest(room))
		if in == nil || in.Size < room/2 || in.Size > 2*room {
			t.Errorf("%s has no input of about %d values", file.Name, room)
		}
	}
}

func TestATreeOfAMillionVertices(t *testing.T) {
	need.Time(t)
	f := parse(t, "n\nrepeat n-1\n  u v\nn = 10^6\n1 <= u, v <= n\nu v is tree")
	if in, _ := generate.New(f, 1, generate.Hints{}).Attempt(generate.FullSize); in == nil {
		t.Error("the first try has failed")
	}
}

func TestAFormatOfTooManyBytesSaysSo(t *testing.T) {
	need.Time(t)
	f := parse(t, "a[4000000]\n10^17 <= a <= 10^18")
	_, err := generate.New(f, 1, generate.Hints{}).Random(generate.FullSize)
	if err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Error(err)
	}
}

func TestEveryMakesNoneOfPlainlyTooManyInputs(t *testing.T) {
	for text, want := range map[string]int{"n\na[n]\n1 <= n, a <= 100": 0, "a b\n1 <= a, b <= 70": 4900} {
		if inputs, isAll := generate.Every(parse(t, text), 5000); len(inputs) != want || isAll != (want > 0) {
			t.Errorf("%q: %d, %v", text, len(inputs), isAll)
		}
	}
}
