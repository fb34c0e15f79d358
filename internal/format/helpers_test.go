package format_test

import (
	"flag"
	"testing"

	"golang.org/x/tools/txtar"

	"upsolve/internal/format"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func parse(t testing.TB, text string) *format.Format {
	t.Helper()
	f, err := format.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}

func read(t testing.TB, f *format.Format, text string) *format.Input {
	t.Helper()
	in, err := f.Read([]byte(text))
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return in
}

func random(t testing.TB, g *format.Generator, size format.Size) *format.Input {
	t.Helper()
	in, err := g.Random(size)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func examples(t testing.TB) []txtar.File {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/formats.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func example(t testing.TB, name string) *format.Format {
	t.Helper()
	for _, file := range examples(t) {
		if file.Name == name {
			return parse(t, string(file.Data))
		}
	}
	t.Fatal("no example ", name)
	return nil
}

func eachExample(t *testing.T, test func(t *testing.T, f *format.Format)) {
	for _, file := range examples(t) {
		t.Run(file.Name, func(t *testing.T) { test(t, parse(t, string(file.Data))) })
	}
}
