//go:build width

// Package width checks that no new line of Go needs scrolling. Run it with make check-width.
package width

import (
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	maxColumns = 120
	tabColumns = 4

	// oldLinesFile lists the long lines that are older than this check: on each line a path, and then their
	// checksums. Unlike a comparison with an old commit, it works in a shallow clone.
	oldLinesFile = "testdata/old-lines.txt"
)

var prune = flag.Bool("prune", false, "drop the lines that no longer exist from "+oldLinesFile)

var project = os.DirFS("../..")

func columns(line string) (count int) {
	for _, character := range line {
		if character == '\t' {
			count += tabColumns - count%tabColumns
		} else {
			count++
		}
	}
	return count
}

// checksum leaves out the spacing, which gofmt changes when a neighbouring line does.
func checksum(line string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(line), ""))))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func goFiles(t *testing.T) (paths []string) {
	err := fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			paths = append(paths, path)
		}
		if (path == "build" || path == "node_modules") && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("%d files: %v", len(paths), err)
	}
	return paths
}

func TestNoNewLineIsTooLong(t *testing.T) {
	oldLines := map[string][]string{}
	for row := range strings.Lines(string(must(os.ReadFile(oldLinesFile)))) {
		fields := strings.Fields(row)
		oldLines[fields[0]] = fields[1:]
	}
	var pruned []byte
	for _, path := range goFiles(t) {
		var left []string
		for i, line := range strings.Split(string(must(fs.ReadFile(project, path))), "\n") {
			switch {
			case columns(line) <= maxColumns:
			case slices.Contains(oldLines[path], checksum(line)):
				left = append(left, checksum(line))
			default:
				t.Errorf("%s:%d has %d columns, and the limit is %d", path, i+1, columns(line), maxColumns)
			}
		}
		if len(left) > 0 {
			pruned = fmt.Appendln(pruned, path, strings.Join(left, " "))
		}
	}
	if *prune {
		if err := os.WriteFile(oldLinesFile, pruned, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
