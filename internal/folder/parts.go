package folder

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// parts reads all but the fixed tests, which most commands don't need.
func (d Dir) parts() (parts problem.Parts, err error) {
	parts.Settings, err = d.settings()
	if err != nil {
		return parts, err
	}
	for _, role := range sheet.Programs {
		*parts.Program(role), err = d.program(string(role))
		if err != nil {
			return parts, err
		}
	}
	parts.FormatFile.Path = d.pathOf(FormatFile)
	parts.FormatFile.Content, err = d.readOptional(FormatFile)
	return parts, err
}

// readOptional returns nil for a file that isn't there.
func (d Dir) readOptional(name string) ([]byte, error) {
	content, err := fs.ReadFile(d.FS, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

// program has no content if the folder has none of that name.
func (d Dir) program(name string) (problem.Program, error) {
	file, err := d.sourceNamed(name)
	if file == "" {
		return problem.Program{}, err
	}
	code, err := fs.ReadFile(d.FS, file)
	source := problem.File{Path: d.pathOf(file), Content: code}
	return problem.Program{File: source, Language: language.OfFile(file)}, err
}

// sourceNamed returns the file of the program of that name, or "". One that can't be built is an error:
// to go on without a checker would give false verdicts.
func (d Dir) sourceNamed(name string) (string, error) {
	entries, err := fs.ReadDir(d.FS, ".")
	if err != nil {
		return "", err
	}
	var sources, others []string
	for _, entry := range entries {
		stem, _, _ := strings.Cut(entry.Name(), ".")
		switch file := entry.Name(); {
		case !strings.EqualFold(stem, name) || entry.IsDir() || isTestFile(file):
		case language.OfFile(file) != nil && stem+filepath.Ext(file) == file:
			sources = append(sources, file)
		default:
			others = append(others, file)
		}
	}
	switch {
	case len(sources) > 1:
		return "", errors.New(d.Lang.Say("keep only one of {0}", d.pathOf(strings.Join(sources, ", "))))
	case len(sources) == 1:
		return sources[0], nil
	case len(others) > 0:
		return "", errors.New(d.Lang.Say("{0} can't be built: it must be source code, named {1}{2}",
			d.pathOf(others[0]), name, d.extensions()))
	default:
		return "", nil
	}
}
