// Package files reads what a problem's folder holds, on a disk or in a zip, and runs none of it.
package files

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"upsolve/internal/source"
	"upsolve/internal/wording"
)

// The files whose names are fixed.
const (
	FormatFile   = "format.txt"
	SettingsFile = "problem.toml"
)

// Dir is a problem's folder.
type Dir struct {
	FS   fs.FS
	Path string // as messages name it
	Lang wording.Lang
}

// PathOf is how messages name a file of the folder.
func (d Dir) PathOf(name string) string { return filepath.Join(d.Path, name) }

// readOptional returns nothing for a file that isn't there.
func (d Dir) readOptional(name string) ([]byte, error) {
	content, err := fs.ReadFile(d.FS, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

// Source returns the file of the program of that name, or "". One that can't be built is an error:
// to go on without a checker would give false verdicts.
func (d Dir) Source(name string) (string, error) {
	entries, err := fs.ReadDir(d.FS, ".")
	if err != nil {
		return "", err
	}
	var sources, others []string
	for _, entry := range entries {
		stem, _, _ := strings.Cut(entry.Name(), ".")
		switch file := entry.Name(); {
		case !strings.EqualFold(stem, name) || entry.IsDir() || isTestFile(file):
		case source.LanguageOfFile(file) != "" && stem+filepath.Ext(file) == file:
			sources = append(sources, file)
		default:
			others = append(others, file)
		}
	}
	switch {
	case len(sources) > 1:
		return "", errors.New(d.Lang.Say("keep only one of {0}", "оставьте только один из файлов: {0}", d.PathOf(strings.Join(sources, ", "))))
	case len(sources) == 1:
		return sources[0], nil
	case len(others) > 0:
		return "", errors.New(d.Lang.Say("{0} can't be built: it must be source code, named {1}.py, .cpp, .c, .java or .go",
			"{0} не собрать: нужен исходный код с именем {1}.py, .cpp, .c, .java или .go", d.PathOf(others[0]), name))
	default:
		return "", nil
	}
}
