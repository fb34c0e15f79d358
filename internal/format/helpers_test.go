package format_test

import (
	"flag"
	"testing"

	"golang.org/x/tools/txtar"

	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func parse(t testing.TB, text string) *model.Format {
	t.Helper()
	f, err := format.Compile([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}

func mustRead(t testing.TB, f *model.Format, text string) *read.Input {
	t.Helper()
	in, err := read.Read(f, []byte(text))
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return in
}

func random(t testing.TB, g *generate.Generator, size generate.Size) *read.Input {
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

func example(t testing.TB, name string) *model.Format {
	t.Helper()
	for _, file := range examples(t) {
		if file.Name == name {
			return parse(t, string(file.Data))
		}
	}
	t.Fatal("no example ", name)
	return nil
}

func eachExample(t *testing.T, test func(t *testing.T, f *model.Format)) {
	for _, file := range examples(t) {
		t.Run(file.Name, func(t *testing.T) { test(t, parse(t, string(file.Data))) })
	}
}
