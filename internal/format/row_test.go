package format_test

import (
	"go/build"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestEachPackageImportsOnlyThoseBeforeIt(t *testing.T) {
	row := []string{"exact", "syntax", "model", "read", "generate", "shrink"}
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != "testdata" && !slices.Contains(row, entry.Name()) {
			t.Errorf("%s has no place in the row", entry.Name())
		}
	}
	for place, name := range row {
		pkg, err := build.ImportDir(name, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			rest, isOurs := strings.CutPrefix(path, "upsolve/internal/format")
			if isOurs && !slices.Contains(row[:place], strings.TrimPrefix(rest, "/")) {
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}
